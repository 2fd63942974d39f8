type Leaf = string | number | boolean | null | undefined | readonly unknown[];

/** The dotted paths of `Data` that lead to a `Value`, such as "luck.value". */
export type PathTo<Data, Value> = {
  [Key in keyof Data & string]: Data[Key] extends Leaf
    ? Data[Key] extends Value
      ? Key
      : never
    : `${Key}.${PathTo<Data[Key], Value>}`;
}[keyof Data & string];

export type NumberPath<Data> = PathTo<Data, number>;
export type ListPath<Data> = PathTo<Data, readonly { id: string }[]>;
export type LeafPath<Data> = PathTo<Data, Leaf>;

export type ValueAt<Data, Path extends string> = Path extends `${infer Key}.${infer Rest}`
  ? Key extends keyof Data
    ? ValueAt<Data[Key], Rest>
    : never
  : Path extends keyof Data
    ? Data[Path]
    : never;

/** One entry of the list at `Path`. */
export type EntryAt<Data, Path extends string> = ValueAt<Data, Path> extends readonly (infer Entry)[] ? Entry : never;
