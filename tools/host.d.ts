// lib/ is type-checked against ES5's built-ins, so that a use of a later one is an error.
// These are the exceptions, which it uses only after testing that they exist.

declare var global: unknown;
declare var module: any;
declare var Promise: any;
declare function BigInt(value: string | number): bigint;

interface BigInt {
  toString(radix?: number): string;
}

interface Math {
  imul(a: number, b: number): number;
}
