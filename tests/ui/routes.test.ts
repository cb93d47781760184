import { expect, test } from 'vitest';
import { closePage, openPage, showPage } from '../../src/ui/routes';

const page = { kind: 'screen', load: async () => () => null };

test('a page opens once it is downloaded, unless it was closed meanwhile', async () => {
  const showing = showPage(page);
  closePage();
  await showing;
  expect(openPage.value).toBeNull();

  await showPage(page);
  expect(openPage.value.kind).toBe('screen');
});
