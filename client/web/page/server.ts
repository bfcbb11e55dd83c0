// The server that the page came from, if it was one. Every address is relative to the page, so
// that a proxy may serve it under any path.

import type { Engine } from "./engine";

export interface ServerInfo {
  protocol: number;
  name: string;
  /** Why the server would refuse this visitor's WebSocket, which a browser cannot find out. */
  refusal?: string;
}

function beside(name: string): URL {
  const url = new URL(name, location.href);
  const key = /^#([0-9a-f]{64})/i.exec(location.hash)?.[1];
  if (key) {
    url.searchParams.set("key", key);
  }
  return url;
}

/** Returns null for a static host. */
export async function askServer(): Promise<ServerInfo | null> {
  const response = await fetch(beside("server.json"), { cache: "no-store" });
  if (!response.ok) {
    throw new Error(`server.json: ${response.status}`);
  }
  const info: Partial<ServerInfo> = await response.json();
  return typeof info.protocol === "number"
    ? { ...info, protocol: info.protocol, name: String(info.name) }
    : null;
}

/** The other half of client/web/home_server.c. */
export class Socket {
  private socket: WebSocket | null = null;

  constructor(
    private readonly engine: Engine,
    private readonly onMessage: () => void,
    private readonly onEnd: () => void,
  ) {}

  get isOpen(): boolean {
    return this.socket !== null;
  }

  open(): void {
    const url = beside("play");
    url.protocol = url.protocol.replace("http", "ws");
    const socket = new WebSocket(url);
    socket.binaryType = "arraybuffer";
    socket.onopen = () => this.engine._page_socket_opened();
    socket.onmessage = (event) => this.receive(event.data);
    socket.onclose = () => this.engine._page_socket_closed();
    this.socket = socket;
  }

  private receive(message: unknown): void {
    const longest = 1 << 20;
    if (!(message instanceof ArrayBuffer) || message.byteLength > longest) {
      this.socket?.close();
      return;
    }
    const address = this.engine._malloc(message.byteLength);
    this.engine.HEAPU8.set(new Uint8Array(message), address);
    this.engine._page_socket_received(address, message.byteLength);
    this.engine._free(address);
    this.onMessage();
  }

  send(data: Uint8Array<ArrayBuffer>): void {
    if (this.socket?.readyState === WebSocket.OPEN) {
      this.socket.send(data);
    }
  }

  close(): void {
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = null;
    this.onEnd();
  }
}
