// These run in the page, and change what it has stored.

export function fillHistory(games: number) {
  const history = JSON.parse(localStorage['eleven-seas:history']);
  const [entry] = history.data.entries;
  history.data.entries = Array.from({ length: games }, (_, at) => ({ ...entry, key: `copy-${at}`, characters: 1 }));
  localStorage['eleven-seas:history'] = JSON.stringify(history);
}

export function saveAsAnotherTab() {
  const key = 'eleven-seas:solo';
  localStorage[key] = localStorage[key].replace(/"savedAt":\d+/, '"savedAt":1');
  dispatchEvent(new StorageEvent('storage', { key }));
}
