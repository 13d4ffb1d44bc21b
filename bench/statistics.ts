export const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

export const geometricMean = (values: number[]) => Math.exp(mean(values.map(Math.log)));

export function median<T>(items: T[], size: (item: T) => number): T {
  return items.toSorted((a, b) => size(a) - size(b))[items.length >> 1] as T;
}
