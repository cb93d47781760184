import { computed } from '@preact/signals';
import { useEffect, useState } from 'preact/hooks';
import { contains } from '../../rules/lists';
import { cardName } from '../../text/cards';
import { tableText } from '../../text/table';
import { useTable } from './controller';

const KEPT = 12;

/** Tells a screen reader each play and result, each new hand, and what is being asked. */
export function Announcer() {
  const { table, offer, hand, refused, hint, nameOf } = useTable();
  const [lines, setLines] = useState<{ id: number; text: string }[]>([]);

  useEffect(() => {
    const say = (text: string | undefined): void => {
      if (text) setLines((said) => [...said.slice(-KEPT), { id: (said.at(-1)?.id ?? 0) + 1, text }]);
    };
    let told = 0;
    let held: string[] = [];
    const question = computed(() => {
      const { instruction, cards, prompt, draw } = offer.value;
      const sum = prompt?.kind === 'keypad' ? prompt.sum : '';
      return [draw?.label, prompt || cards.length > 0 ? instruction : '', sum].join(' ').trim();
    });
    const stops = [
      table.log.subscribe((log) => {
        for (const { event, view } of log.filter(({ id }) => id > told))
          say(table.presenter.tell(event, view, nameOf).caption);
        told = log.at(-1)?.id ?? told;
      }),
      hand.subscribe((faces) => {
        if (!contains(held, faces)) say(tableText().yourHand(faces.map((face) => cardName(table.game, face))));
        held = faces;
      }),
      question.subscribe(say),
      refused.subscribe((last) => say(last ? table.presenter.refusal(last.refusal) : undefined)),
      hint.subscribe((given) => say(given?.text)),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }, []);

  return (
    <div class="visually-hidden" role="log" aria-live="polite" data-anchor="announcer">
      {lines.map(({ id, text }) => (
        <p key={id}>{text}</p>
      ))}
    </div>
  );
}
