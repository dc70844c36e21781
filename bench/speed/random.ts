import { Random as Generator } from "fast-check";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** A seeded generator, which gives the same sequence on every machine. */
export class Random {
  private readonly generator: Generator;

  constructor(seed: number) {
    this.generator = new Generator(xoroshiro128plus(seed));
  }

  nextInteger(min: number, max: number): number {
    return this.generator.nextInt(min, max);
  }

  pickItem<Item>(items: ArrayLike<Item>): Item {
    return items[this.nextInteger(0, items.length - 1)]!;
  }

  /** Distinct items, in their original order. */
  sampleItems<Item>(items: readonly Item[], count: number): Item[] {
    const sample = [...items];
    while (sample.length > count) sample.splice(this.nextInteger(0, sample.length - 1), 1);
    return sample;
  }
}
