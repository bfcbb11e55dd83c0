// Shapes and draws text with the browser's fonts, for client/render/gl/fonts_web.c.

export class TextPainter {
  private readonly context: CanvasRenderingContext2D;

  constructor() {
    const context = document.createElement("canvas").getContext("2d", { willReadFrequently: true });
    if (!context) {
      throw new Error("this browser cannot draw text");
    }
    this.context = context;
  }

  /** A canvas would draw in another font, and not wait, if the game's own had not arrived. */
  static async loadTypeface(): Promise<void> {
    await Promise.all(["16px Play", "bold 16px Play"].map((font) => document.fonts.load(font)));
  }

  private setFont(size: number, bold: boolean): void {
    this.context.font = `${bold ? "bold " : ""}${size}px Play, sans-serif`;
  }

  measure(text: string, size: number, bold: boolean): number {
    this.setFont(size, bold);
    return Math.round(this.context.measureText(text).width);
  }

  draw(
    text: string,
    size: number,
    bold: boolean,
    backwards: boolean,
    width: number,
    height: number,
    baseline: number,
  ): Uint8ClampedArray {
    const { context } = this;
    if (context.canvas.width < width || context.canvas.height < height) {
      context.canvas.width = Math.max(context.canvas.width, width);
      context.canvas.height = Math.max(context.canvas.height, height);
    }
    context.clearRect(0, 0, width, height);
    this.setFont(size, bold);
    context.direction = backwards ? "rtl" : "ltr";
    context.textAlign = "left";
    context.fillStyle = "white";
    context.fillText(text, 0, baseline);
    return context.getImageData(0, 0, width, height).data;
  }
}
