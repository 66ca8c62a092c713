/** The UTC day, as YYYY-MM-DD. */
export const dayOf = (time: Date | number): string => new Date(time).toISOString().slice(0, 10);
