import { afterEach, expect, test } from 'vitest';
import { catalogue, language, setLanguage } from '../../src/text/catalogue';

/** A catalogue whose Korean file arrives only when told to. */
function slowKorean() {
  const asked = [];
  const korean = { arrive() {}, fail() {} };
  const words = catalogue({
    en: async () => asked.push('en') && { bell: 'Bell' },
    de: async () => asked.push('de') && { bell: 'Glocke' },
    fr: async () => asked.push('fr') && { bell: 'Cloche' },
    ko: () =>
      new Promise((resolve, reject) => {
        asked.push('ko');
        korean.arrive = () => resolve({ bell: '종' });
        korean.fail = () => reject(new Error('offline'));
      }),
  });
  return { asked, korean, words, bell: words.area('bell') };
}

afterEach(() => setLanguage('en'));

test('a language is fetched only when chosen, and shown only once it has come', async () => {
  const { asked, korean, words, bell } = slowKorean();
  await words.load();
  expect([asked, bell()]).toEqual([['en'], 'Bell']);
  const change = setLanguage('ko');
  expect([asked, bell()]).toEqual([['en', 'ko'], 'Bell']);
  korean.arrive();
  await change;
  expect(bell()).toBe('종');
});

test('a language that does not download changes nothing, and can be asked for again', async () => {
  const { korean, words, bell } = slowKorean();
  await words.load();
  const failed = setLanguage('ko');
  korean.fail();
  await expect(failed).rejects.toThrow('offline');
  expect(bell()).toBe('Bell');
  const again = setLanguage('ko');
  korean.arrive();
  await again;
  expect(bell()).toBe('종');
});

test('of two choices the later holds, however slow the first', async () => {
  const { korean, words } = slowKorean();
  await words.load();
  const first = setLanguage('ko');
  await setLanguage('en');
  korean.arrive();
  await first;
  expect(language.value).toBe('en');
});

test('text that starts to load during a change of language comes in both', async () => {
  const change = setLanguage('ko');
  const { korean, words, bell } = slowKorean();
  const loading = words.load();
  await change;
  korean.arrive();
  await loading;
  expect(bell()).toBe('종');
});
