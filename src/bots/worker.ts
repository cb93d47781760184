import { answer } from './answer';
import type { Task } from './tasks';

addEventListener('message', ({ data }: MessageEvent<Task>) => postMessage(answer(data, () => performance.now())));
