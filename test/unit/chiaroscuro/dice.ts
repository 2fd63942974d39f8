/** Every way that so many d6 can fall. */
export function allRolls(count: number): number[][] {
  if (count === 0) return [[]];
  return allRolls(count - 1).flatMap((faces) => [1, 2, 3, 4, 5, 6].map((face) => [...faces, face]));
}
