export const SYSTEM = "quatuor";
