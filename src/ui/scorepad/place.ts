/** A tab has this key only while it shows the scorepad, so that a reload returns there. */
export const AT_SCOREPAD = 'at-scorepad';
