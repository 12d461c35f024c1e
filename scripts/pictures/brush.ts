import { Path2D, type SKRSContext2D } from '@napi-rs/canvas';

export const SIZE = 128;
export const INK = '#3b2f4a';

/** The few strokes that the pictures are made of. Paths are in SVG's notation. */
export class Brush {
  constructor(private readonly context: SKRSContext2D) {
    context.lineCap = 'round';
    context.lineJoin = 'round';
    const tile = new Path2D();
    tile.roundRect(0, 0, SIZE, SIZE, 20);
    context.clip(tile);
  }

  wash(top: string, bottom: string): void {
    const gradient = this.context.createLinearGradient(0, 0, 0, SIZE);
    gradient.addColorStop(0, top);
    gradient.addColorStop(0.85, bottom);
    this.context.fillStyle = gradient;
    this.context.fillRect(0, 0, SIZE, SIZE);
  }

  fill(path: string, colour: string): void {
    this.context.fillStyle = colour;
    this.context.fill(new Path2D(path));
  }

  line(path: string, colour: string, width: number): void {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.stroke(new Path2D(path));
  }

  /** A filled path with an outline. */
  shape(path: string, colour: string): void {
    this.line(path, INK, 3.6);
    this.fill(path, colour);
  }

  /** A thick line with an outline. */
  tube(path: string, colour: string, width: number): void {
    this.line(path, INK, width + 3.6);
    this.line(path, colour, width);
  }

  /** Draws around a new origin. `turn` is in degrees, clockwise. */
  at({ x = 0, y = 0, turn = 0, scale = 1, mirrored = false }, draw: () => void): void {
    this.context.save();
    this.context.translate(x, y);
    this.context.rotate((turn * Math.PI) / 180);
    this.context.scale(mirrored ? -scale : scale, scale);
    draw();
    this.context.restore();
  }
}

export function oval(x: number, y: number, across: number, down = across): string {
  return `M${x - across} ${y}a${across} ${down} 0 1 0 ${2 * across} 0a${across} ${down} 0 1 0 ${-2 * across} 0Z`;
}
