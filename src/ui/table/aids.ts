import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Glance } from '../../tables/glance';

/** The aids to memory that this table gives. */
export type Aids = Pick<Glance, 'lastTrick' | 'seen'>;

export const AidsContext = createContext<Aids>({});

export const useAids = (): Aids => useContext(AidsContext);
