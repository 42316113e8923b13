/** A path that remembers how it was made, which a Path2D does not, so that it can be written as SVG. */
export class Shape extends Path2D {
  /** Commands and numbers. They are joined only on export, as most shapes live for one frame. */
  private readonly steps: (string | number)[];

  constructor(data?: string) {
    super(data);
    this.steps = data ? [data] : [];
  }

  /** The `d` of an SVG path. */
  get data(): string {
    return this.steps.map((step) => (typeof step === "number" ? +step.toFixed(2) : step)).join(" ");
  }

  override moveTo(x: number, y: number) {
    super.moveTo(x, y);
    this.steps.push("M", x, y);
  }

  override lineTo(x: number, y: number) {
    super.lineTo(x, y);
    this.steps.push(this.steps.length ? "L" : "M", x, y);
  }

  override closePath() {
    super.closePath();
    this.steps.push("z");
  }

  addCircle(x: number, y: number, r: number): this {
    super.arc(x, y, r, 0, 2 * Math.PI);
    this.steps.push("M", x - r, y, "a", r, r, "0 1 0", 2 * r, "0a", r, r, "0 1 0", -2 * r, "0z");
    return this;
  }

  /** A rectangle from its top left corner, with corners of radius `r`. */
  addBox(x: number, y: number, width: number, height: number, r: number): this {
    super.roundRect(x, y, width, height, r);
    const [across, down] = [width - 2 * r, height - 2 * r];
    const turn = (dx: number, dy: number) => r && this.steps.push("a", r, r, "0 0 1", dx, dy);
    this.steps.push("M", x + r, y, "h", across);
    turn(r, r);
    this.steps.push("v", down);
    turn(-r, r);
    this.steps.push("h", -across);
    turn(-r, -r);
    this.steps.push("v", -down);
    turn(r, -r);
    this.steps.push("z");
    return this;
  }
}
