// Lays photographs of the game out under a headline, as the store's screenshots.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Browser } from '@playwright/test';
import { GOLD, INK, PANEL, SEA, TEAL } from '../../src/art/palette';
import type { Language } from '../../src/text/catalogue';

/** In the order in which the store shows them. */
export const POSTERS = ['friends', 'big-screen', 'moments', 'review', 'voyage', 'table'] as const;
export type Poster = (typeof POSTERS)[number];

const HEADLINES: Record<Language, Record<Poster, string>> = {
  en: {
    friends: 'Send a code, and your friends are at the table',
    'big-screen': 'The TV is the table, your phone is your hand',
    moments: 'Skull King and Lobo 77, with all the drama',
    review: 'Review your costliest moves, and try them again',
    voyage: 'Sail eleven seas, each with a twist of its own',
    table: 'On a phone or a computer, with nothing to install',
  },
  ko: {
    friends: '코드만 보내면 친구들이 한 테이블에',
    'big-screen': 'TV는 테이블, 휴대폰은 내 손패',
    moments: '스컬킹과 로보 77, 짜릿한 순간까지',
    review: '아쉬웠던 수를 돌아보고 다시 도전',
    voyage: '바다마다 다른 도전, 열한 개의 바다',
    table: '휴대폰에서도 컴퓨터에서도, 설치 없이',
  },
  de: {
    friends: 'Code verschicken, und alle sitzen am Tisch',
    'big-screen': 'Der Fernseher ist der Tisch, das Handy deine Hand',
    moments: 'Skull King und Lobo 77, mit allem Drama',
    review: 'Teure Züge ansehen und noch einmal versuchen',
    voyage: 'Elf Meere, jedes mit seinem eigenen Kniff',
    table: 'Auf Handy oder Computer, ohne Installation',
  },
  fr: {
    friends: 'Envoie un code, et tes amis sont à table',
    'big-screen': 'La télé sert de table, ton téléphone de main',
    moments: 'Skull King et Lobo 77, coups de théâtre compris',
    review: 'Revois tes coups les plus coûteux, et retente-les',
    voyage: 'Onze mers à traverser, chacune avec sa surprise',
    table: 'Sur téléphone ou ordinateur, sans rien installer',
  },
};

const inline = (type: string, bytes: Buffer): string => `data:${type};base64,${bytes.toString('base64')}`;

function fontFace(family: string, file: string): string {
  const font = readFileSync(createRequire(import.meta.url).resolve(`@fontsource/${file}.woff2`));
  return `@font-face { font-family: ${family}; src: url(${inline('font/woff2', font)}) }`;
}

const STYLES = `
  ${fontFace('Latin', 'lilita-one/files/lilita-one-latin-400-normal')}
  ${fontFace('Korean', 'noto-sans-kr/files/noto-sans-kr-korean-900-normal')}
  body { margin: 0; height: 100vh; background: radial-gradient(circle at 50% 120%, ${TEAL}, ${SEA} 60%, ${PANEL}) }
  p { margin: 0; color: ${GOLD}; font: 44px/92px Latin, Korean; text-align: center; text-shadow: 0 3px ${INK} }
  div { display: flex; justify-content: center; align-items: end; gap: 36px }
  img { height: 590px; border: 7px solid ${INK}; border-radius: 24px; box-shadow: 0 0 0 2px ${TEAL}, 0 10px 24px ${INK} }
  .big-screen, .table { gap: 20px; margin-top: 32px }
  :is(.big-screen, .table) img { height: 530px; border-radius: 10px }
  :is(.big-screen, .table) img + img { height: 470px; border-radius: 24px }`;

/** A picture of 1920×1080. */
export async function layOut(browser: Browser, lang: Language, poster: Poster, photographs: Buffer[]): Promise<Buffer> {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, deviceScaleFactor: 1.5 });
  const images = photographs.map((png) => `<img src="${inline('image/png', png)}">`).join('');
  await page.setContent(
    `<style>${STYLES}</style><p>${HEADLINES[lang][poster]}</p><div class="${poster}">${images}</div>`,
  );
  await page.evaluate(() => document.fonts.ready);
  const picture = await page.screenshot();
  await page.close();
  return picture;
}
