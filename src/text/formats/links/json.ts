/** A link can hold any JSON, so nothing is assumed of its fields. */
export type Json = undefined | null | boolean | number | string | Json[] | JsonObject;

export interface JsonObject {
  [field: string]: Json;
}

export function isObject(value: Json): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Editors write unused fields as null, false or an empty list. */
export function isUsed(value: Json): boolean {
  return Array.isArray(value) ? value.length > 0 : Boolean(value);
}

export function itemsOf(value: Json): Json[] {
  return Array.isArray(value) ? value : isUsed(value) ? [value] : [];
}

/** A string or a number as text on one line, and anything else as none. */
export function textOf(value: Json): string {
  if (typeof value === 'number') return String(value);
  return typeof value === 'string' ? value.replace(/[\s\p{Cc}]+/gu, ' ').trim() : '';
}
