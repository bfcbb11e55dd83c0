// The elements of index.html.

function find<T extends HTMLElement>(id: string, type: new () => T): T {
  const element = document.getElementById(id);
  if (!(element instanceof type)) {
    throw new Error(`index.html has no #${id}`);
  }
  return element;
}

export const elements = {
  canvas: find("canvas", HTMLCanvasElement),
  cover: find("cover", HTMLElement),
  welcome: find("welcome", HTMLFormElement),
  serverName: find("server-name", HTMLElement),
  name: find("name", HTMLInputElement),
  loading: find("loading", HTMLElement),
  progress: find("progress", HTMLProgressElement),
  amount: find("amount", HTMLElement),
  notice: find("notice", HTMLElement),
  noticeTitle: find("notice-title", HTMLElement),
  noticeText: find("notice-text", HTMLElement),
  reload: find("reload", HTMLButtonElement),
  toast: find("toast", HTMLElement),
  typing: find("typing", HTMLFormElement),
  typed: find("typed", HTMLInputElement),
  cancel: find("cancel", HTMLButtonElement),
  picker: find("picker", HTMLInputElement),
};

export const hasTouchScreen = matchMedia("(pointer: coarse)").matches;
