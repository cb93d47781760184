/** Describes this end of a connection, and waits until its addresses are found or the time is up. */
export async function gather(connection: RTCPeerConnection, ms: number): Promise<string> {
  await connection.setLocalDescription();
  await new Promise<void>((resolve) => {
    const check = () => connection.iceGatheringState === 'complete' && resolve();
    connection.addEventListener('icegatheringstatechange', check);
    setTimeout(resolve, ms);
    check();
  });
  return connection.localDescription?.sdp ?? '';
}
