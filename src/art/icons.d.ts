/** A figure from game-icons.net, as SVG path data in a box of 512. */
declare module 'icons:game/*' {
  const path: string;
  export default path;
}

/** A Lucide control icon, as the markup inside an `<svg viewBox="0 0 24 24">`. */
declare module 'icons:lucide/*' {
  const body: string;
  export default body;
}
