/** A change that the text or its layout cannot hold. Its message is for the user. */
export class UnwritableError extends Error {}
