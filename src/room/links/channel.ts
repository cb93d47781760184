import type { Clock, Link } from '../platform';

/** Closing a connection drops what its channel has not sent, such as a goodbye. */
const LINGER_MS = 2000;

/** A link over an open data channel. What arrives before anyone listens is kept for them. */
export function channelLink(
  connection: RTCPeerConnection,
  channel: RTCDataChannel,
  clock: Clock,
  release: () => void,
): Link {
  let open = true;
  let early: string[] = [];
  let onText = (text: string) => {
    if (early.length < 4) early.push(text);
  };
  const link: Link = {
    send(text) {
      try {
        if (open) channel.send(text);
      } catch {
        clock.after(0, lose);
      }
    },
    close() {
      if (!open) return;
      open = false;
      channel.close();
      clock.after(LINGER_MS, release);
    },
    get onText() {
      return onText;
    },
    set onText(listener) {
      onText = listener;
      for (const text of early) clock.after(0, () => open && listener(text));
      early = [];
    },
    onClose() {},
  };

  function lose(): void {
    if (!open) return;
    link.close();
    link.onClose();
  }

  // Anything but text is passed on as an empty page, which no wire accepts.
  channel.addEventListener('message', ({ data }) => open && onText(typeof data === 'string' ? data : ''));
  channel.addEventListener('close', lose);
  connection.addEventListener('connectionstatechange', () => connection.connectionState === 'failed' && lose());
  return link;
}
