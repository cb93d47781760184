/** Fired on the window just before the guard reloads, when the player would rather not return to the same room. */
export const GO_HOME = 'eleven-seas:go-home';
