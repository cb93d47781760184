import { CHAT_HISTORY, MAX_CHAT_LENGTH, type Reaction } from '../limits';
import { tidy } from '../names';
import type { ChatLine, Command, Only } from '../protocol';
import type { MemberId, Person } from '../roster';
import type { Guest, Guests } from './guests';

/** Chat, reactions and nudges. */
export class Talk {
  constructor(
    readonly lines: ChatLine[],
    private readonly guests: Guests,
  ) {}

  say(guest: Guest, { id, name }: Person, command: Only<Command, 'chat' | 'react' | 'nudge'>): void {
    const text = command.type === 'chat' ? command.text : undefined;
    if (!guest.mayTalk()) guest.wire.send({ type: 'notice', notice: { type: 'slowDown', text } });
    else if (command.type === 'react') this.react(id, command.reaction);
    else if (command.type === 'chat') this.chat(id, name, tidy(command.text, MAX_CHAT_LENGTH));
    else this.guests.broadcast({ type: 'notice', notice: { type: 'nudge', from: id, seat: command.seat } });
  }

  private react(from: MemberId, reaction: Reaction): void {
    this.guests.broadcast({ type: 'notice', notice: { type: 'reaction', from, reaction } });
  }

  private chat(from: MemberId, name: string, text: string): void {
    if (text === '') return;
    const line = { id: (this.lines.at(-1)?.id ?? 0) + 1, from, name, text };
    this.lines.push(line);
    this.lines.splice(0, this.lines.length - CHAT_HISTORY);
    this.guests.broadcast({ type: 'chat', lines: [line] });
  }
}
