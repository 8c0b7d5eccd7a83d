/** A key that knows the type of its value. */
export type Key<T> = string & { readonly holds?: T };
