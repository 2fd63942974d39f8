/** Every chain of up to 13 dice with its chance, built from the wording of the rule alone. */
export const CHAINS: { faces: number[]; value: number; chance: number }[] = [];

for (let face = 2; face <= 9; face++) CHAINS.push({ faces: [face], value: face, chance: 0.1 });
for (const first of [1, 10]) {
  for (let tens = 0; tens <= 11; tens++) {
    for (let last = 1; last <= 9; last++) {
      const faces = [first, ...Array<number>(tens).fill(10), last];
      const rest = tens * 10 + last;
      CHAINS.push({ faces, value: first === 1 ? 1 - rest : 10 + rest, chance: 0.1 ** faces.length });
    }
  }
}
