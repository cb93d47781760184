import earlierIcon from 'icons:lucide/chevron-left';
import laterIcon from 'icons:lucide/chevron-right';
import streakIcon from 'icons:lucide/flame';
import { gamesWith } from '../../games';
import { addDays, type Day, dailyOf, dailyTag, daysBetween, earliestOpenDay, streakOf } from '../../matches/days';
import { seatsUpTo } from '../../rules/lists';
import { homeText } from '../../text/first-screen';
import { dailyText } from '../../text/matches';
import { IconButton } from '../kit/button';
import { Choice } from '../kit/choice';
import { Icon } from '../kit/icon';
import { results } from './store';
import { dateWords } from './words';

const WEEK = 7;

function DayLabel({ day }: { day: Day }) {
  const played = gamesWith('daily').map((game) => Boolean(results.value[dailyTag(game, day)]?.outcome));
  return (
    <>
      <span class="visually-hidden">{`${dateWords(day)}, ${dailyText().played(played.filter(Boolean).length)}`}</span>
      <span class="week-day" aria-hidden="true">
        <small>{dateWords(day, { weekday: 'short' }).replace('.', '')}</small>
        <b>{Number(day.slice(-2))}</b>
        <span>
          {played.map((isPlayed, at) => (
            <i key={at} data-played={isPlayed} />
          ))}
        </span>
      </span>
    </>
  );
}

/** Seven days to choose from, in weeks that are counted back from today, and the streak. */
export function Week({ day, today, onChoose }: { day: Day; today: Day; onChoose(day: Day): void }) {
  const text = dailyText();
  // After a flight west, or with the clock set back, there can be results of days that have yet to come.
  const begun = Object.keys(results.value).flatMap((tag) => dailyOf(tag)?.day ?? []);
  const last = [today, ...begun].sort().at(-1) as Day;
  const weeksAhead = Math.ceil(daysBetween(today, day) / WEEK);
  const end = addDays(today, weeksAhead * WEEK);
  const days = seatsUpTo(WEEK).map((at) => addDays(end, at + 1 - WEEK));
  const { current, best } = streakOf(results.value, Date.now());
  const isOpen = day >= earliestOpenDay(Date.now());
  const isAllBegun = gamesWith('daily').every((game) => results.value[dailyTag(game, day)]);
  const next = addDays(day, Math.min(WEEK, daysBetween(day, last)));
  return (
    <section class="logbook-sheet paper week" aria-label={text.day}>
      <header>
        <IconButton icon={earlierIcon} label={text.earlier} onClick={() => onChoose(addDays(day, -WEEK))} />
        <h2>{day === today ? text.today : dateWords(day)}</h2>
        <IconButton
          icon={laterIcon}
          label={text.later}
          aria-disabled={end >= last}
          onClick={() => end < last && onChoose(next)}
        />
      </header>
      <Choice
        label={text.day}
        hideLabel
        options={days.map((each) => ({ value: each, label: <DayLabel day={each} /> }))}
        value={day}
        onChange={onChoose}
      />
      {best > 0 && (
        <p class="week-streak">
          {current > 0 && (
            <b>
              <Icon svg={streakIcon} /> {homeText().streak(current)}
            </b>
          )}
          {best > current && <span class="muted">{text.bestStreak(best)}</span>}
        </p>
      )}
      {day < today && !isAllBegun && <p class="muted">{isOpen ? text.stillCounts : text.tooLate}</p>}
    </section>
  );
}
