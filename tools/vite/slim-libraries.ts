import type { Plugin } from 'vite';

const PREFIX = '\0stand-in:';

/** What PeerJS imports, and what it gets instead. */
const STAND_INS = new Map([
  // Its shims are for media streams and for browsers far older than the game supports. PeerJS reads the details only
  // to fill in `util.supports.browser`, which nothing consults.
  ['webrtc-adapter', "export default { browserDetails: { browser: 'unknown' } };"],
  // Only for a kind of connection that a peer must opt into.
  ['@msgpack/msgpack', 'export let Encoder, decodeMultiStream;'],
]);

/** Leaves out the parts of PeerJS and howler that the game has no use for. */
export function slimLibraries(): Plugin {
  return {
    name: 'slim-libraries',
    apply: 'build',
    enforce: 'pre',
    resolveId(id, importer) {
      if (STAND_INS.has(id)) return PREFIX + id;
      // The whole package adds 3D sound.
      return id === 'howler' ? this.resolve('howler/src/howler.core.js', importer) : null;
    },
    load: (id) => (id.startsWith(PREFIX) ? STAND_INS.get(id.slice(PREFIX.length)) : null),
  };
}
