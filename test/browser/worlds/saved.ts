import { readFileSync } from "node:fs";

export const savedWorldUrl = (id: string, format = 1) => new URL(`format-${format}/${id}.json`, import.meta.url);

export const savedWorld = (id: string) => JSON.parse(readFileSync(savedWorldUrl(id), "utf8"));

export const formatOf = (store) => JSON.parse(store.Setting.find(({ key }) => key === "quatuor.format").value);
