import againIcon from 'icons:lucide/rotate-ccw';
import closeIcon from 'icons:lucide/x';
import { computed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import type { Mistake } from '../../bots/review';
import type { Room, Rooms } from '../../room/api';
import type { Seat } from '../../rules/game';
import { games } from '../../rules/games';
import { createRng, deriveSeed } from '../../rules/random';
import type { PastGame } from '../../storage/history/past-game';
import { reviewText } from '../../text';
import { HintButton } from '../hints/hint-button';
import { useBack } from '../kit/back';
import { Button, IconButton } from '../kit/button';
import { toast } from '../kit/toasts';
import { profile } from '../profile/profile';
import { loadRooms } from '../room/session';
import { Sidelines } from '../room/sidelines';
import { tableSourceOf } from '../room/table-source';
import { settings, timeScale } from '../settings/store';
import { useTable } from '../table/context';
import type { SeatLabel, TableSource } from '../table/source';
import { TableScreen } from '../table/table-screen';
import { labelsOf } from './players';
import { comparisonOf } from './review-words';

interface Retry {
  game: PastGame;
  seat: Seat;
  mistake: Mistake;
}

/** A room of its own, beside any that the player is in. Hard bots stand in for the people. */
function openRoom(rooms: Rooms, { game: { record, replayed, players }, seat, mistake: { at, view } }: Retry): Room {
  // Of a witnessed leg only the player's view is known, so the other hands are dealt anew.
  const state =
    replayed.legs[at.leg][at.index]?.state ??
    games[record.game].sample([view], createRng(deriveSeed(JSON.stringify(view))));
  return rooms.staged(profile.peek(), {
    game: record.game,
    options: record.options,
    start: { state },
    seats: players.map((player, each) => (each === seat ? 'you' : player.kind === 'bot' ? player.level : 'hard')),
    captains: players.map((player) => (player.kind === 'bot' ? player.captain : undefined)),
    settings: { speed: settings.peek().speed },
  });
}

/** When the round ends, says how it went this time and the first time. */
function Comparison({ game, seat, mistake }: Retry) {
  const shown = useTable().table.shown.value;
  const words = shown && comparisonOf(game, seat, mistake, shown.view);
  useEffect(() => {
    if (words) toast(words);
  }, [words]);
  return null;
}

/** The game from just before a decision, to be played on. Nothing of it is saved or counted. */
export function RetryScreen({ onClose, ...retry }: Retry & { onClose(): void }) {
  const text = reviewText();
  const [attempt, setAttempt] = useState(0);
  const [opened, setOpened] = useState<{ room: Room; source: TableSource } | null>(null);
  const [rooms, setRooms] = useState<Rooms | null>(null);
  useBack(onClose);
  useEffect(() => void loadRooms().then(setRooms), []);
  useEffect(() => {
    if (!rooms) return;
    const room = openRoom(rooms, retry);
    const seats = computed(() =>
      labelsOf(retry.game.players).map(
        (label, seat): SeatLabel => (seat === retry.seat ? label : { ...label, presence: 'bot' }),
      ),
    );
    setOpened({ room, source: { ...tableSourceOf(room, timeScale), seats } });
    return () => room.leave();
  }, [rooms, attempt]);
  if (!opened) return null;

  const tools = (
    <>
      <IconButton icon={closeIcon} label={text.backToReview} onClick={onClose} />
      <HintButton />
    </>
  );
  const buttons = (
    <>
      <Button icon={againIcon} onClick={() => setAttempt(attempt + 1)}>
        {text.onceMore}
      </Button>
      <Button onClick={onClose}>{text.backToReview}</Button>
    </>
  );
  return (
    <TableScreen source={opened.source} tools={tools} menu={buttons} afterGame={buttons}>
      <Comparison {...retry} />
      <Sidelines room={opened.room} />
    </TableScreen>
  );
}
