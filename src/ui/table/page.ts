import { computed, effect, signal } from '@preact/signals';
import { playSound } from '../../audio/audio';
import { type Cancel, cancelAll } from '../../lib/feed';
import { sameJson } from '../../lib/json';
import type { Tagged } from '../../rules/game';
import type { Table } from '../../systems/table';
import { tableText } from '../../text';
import { homeText } from '../../text/first-screen';
import { openDialogs } from '../kit/open-dialogs';
import { settings, timeScale } from '../settings/store';
import { vibrate } from '../settings/vibration';
import type { TableController } from './controller';
import { keepHelps } from './helps';
import type { TableSource } from './source';

/** A second question this soon is part of the same turn: a call after a card, or a card after a bid. */
const SAME_TURN_MS = 1200;

const hidden = signal(document.hidden);
document.addEventListener('visibilitychange', () => {
  hidden.value = document.hidden;
});

/** Ties a table to all that only a browser has: a tab that can be hidden, dialogs, sound and the player's settings. */
export function bindToPage(controller: TableController): Cancel {
  const { table, source } = controller;
  return cancelAll(
    waitWhileUnseen(controller),
    playCues(table),
    alertToTurn(table),
    keepAssists(table, source),
    keepHelps(table, source, settings, timeScale),
  );
}

/** Makes a table that is this player's alone wait whenever they cannot see it. */
function waitWhileUnseen({ table, source, lookingBack }: TableController): Cancel {
  if (source.shared) return () => {};
  const stop = effect(() => {
    const unseen = !table.drawn.value || hidden.value || openDialogs.value.length > 0 || lookingBack.value;
    table.pause(unseen);
    source.setPaused?.(unseen);
  });
  return cancelAll(stop, () => source.setPaused?.(true));
}

function playCues(table: Table): Cancel {
  return table.cues.subscribe(({ sounds = [] }) => {
    // A hurried table's sounds would all come at once.
    if (!document.hidden && !table.hurried.peek()) for (const { sound, rate } of sounds) playSound(sound, { rate });
  });
}

/** Chimes and vibrates when the player's turn comes, and puts it in the title of a hidden tab. */
function alertToTurn(table: Table): Cancel {
  const isTurn = (moves: Tagged[]): boolean => moves.some((move) => table.rules.pace.demand(move) !== 'optional');
  // A hidden tab gets no frames, so its table offers nothing, and the host's word must do.
  const due = computed(() => isTurn(table.legal.value));
  const offered = computed(() => isTurn(table.moves.value) && table.forced.value === null);
  let lastTurnEnded = Number.NEGATIVE_INFINITY;
  const retitle = (isDue: boolean): void => {
    document.title = isDue && document.hidden ? tableText().turnTitle : homeText().product;
  };
  return cancelAll(
    effect(() => {
      if (!offered.value) return;
      if (!document.hidden && performance.now() - lastTurnEnded > SAME_TURN_MS) {
        playSound('yourTurn');
        if (settings.peek().vibrates) vibrate();
      }
      return () => {
        lastTurnEnded = performance.now();
      };
    }),
    due.subscribe((isDue) => isDue && document.hidden && playSound('yourTurn')),
    table.legal.subscribe((moves) => retitle(isTurn(moves))),
    hidden.subscribe(() => retitle(due.peek())),
    () => retitle(false),
  );
}

/** Asks once for each difference between the settings and the seat, so a source that ignores it is not flooded. */
function keepAssists({ presenter, shown }: Table, source: TableSource): Cancel {
  let asked: Tagged | null | undefined;
  return effect(() => {
    const move = shown.value && presenter.assist?.(shown.value.view, settings.value.assists);
    if (move && !sameJson(move, asked)) queueMicrotask(() => source.send(move));
    asked = move;
  });
}
