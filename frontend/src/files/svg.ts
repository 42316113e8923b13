/** Writes down as SVG what the board's own code draws on a canvas. */
import { FONT } from "../board/palette";
import type { Shape } from "../board/shape";

type Attributes = Record<string, string | number | false | undefined>;

/** XML has no way to write these, not even escaped. */
const UNWRITABLE = /[\p{Cc}\p{Cs}\uFFFE\uFFFF]/gu;

function element(tag: string, attributes: Attributes, text = ""): Element {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== undefined && value !== false) made.setAttribute(name, String(value));
  }
  made.textContent = text.replace(UNWRITABLE, " ");
  return made;
}

const rounded = (value: number) => +value.toFixed(3);

function placement(ctx: CanvasRenderingContext2D): Attributes {
  const { a, b, c, d, e, f, isIdentity } = ctx.getTransform();
  return {
    transform: !isIdentity && `matrix(${[a, b, c, d, e, f].map(rounded).join(" ")})`,
    opacity: ctx.globalAlpha < 1 && rounded(ctx.globalAlpha),
  };
}

function lettering(ctx: CanvasRenderingContext2D, text: string, width?: number): Attributes {
  const [, weight, size] = ctx.font.match(/(\w*) ?\b([\d.]+)px/) ?? [];
  const isSqueezed = width !== undefined && ctx.measureText(text).width > width;
  return {
    "font-size": size,
    "font-weight": weight || undefined,
    "text-anchor": ctx.textAlign === "center" ? "middle" : ctx.textAlign,
    textLength: isSqueezed && rounded(width),
    lengthAdjust: isSqueezed && "spacingAndGlyphs",
  };
}

/** The context goes on keeping its transform and styles; only its marks are turned aside. */
function divert(ctx: CanvasRenderingContext2D, svg: Element) {
  const add = (tag: string, attributes: Attributes, text?: string) =>
    svg.append(element(tag, { ...attributes, ...placement(ctx) }, text));
  Object.assign(ctx, {
    fill: (shape: Shape) => add("path", { d: shape.data, fill: String(ctx.fillStyle) }),
    stroke: (shape: Shape) =>
      add("path", {
        d: shape.data,
        fill: "none",
        stroke: String(ctx.strokeStyle),
        "stroke-width": rounded(ctx.lineWidth),
        "stroke-dasharray": ctx.getLineDash().join(" ") || undefined,
      }),
    fillText(text: string, x: number, y: number, width?: number) {
      const at = { x: rounded(x), y: rounded(y), fill: String(ctx.fillStyle) };
      add("text", { ...at, ...lettering(ctx, text, width) }, text);
    },
    drawImage(source: HTMLCanvasElement, x: number, y: number, width: number, height: number) {
      add("image", { x, y, width, height, href: source.toDataURL() });
    },
  });
}

/** Runs `draw`, which must use only `Shape`s for paths, and returns the file. */
export function recordSvg(ctx: CanvasRenderingContext2D, title: string, draw: () => void): Blob {
  const { width, height } = ctx.canvas;
  const svg = element("svg", {
    width,
    height,
    viewBox: `0 0 ${width} ${height}`,
    "font-family": FONT,
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
  });
  svg.append(element("title", {}, title));
  divert(ctx, svg);
  draw();
  return new Blob([new XMLSerializer().serializeToString(svg)], { type: "image/svg+xml" });
}
