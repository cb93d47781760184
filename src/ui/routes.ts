import { signal } from '@preact/signals';
import type { ComponentType } from 'preact';

export interface PageProps {
  onClose(): void;
}

export interface Page {
  label(): string;
  icon: string;
  /** A page is a `Dialog`, or a screen that fills the viewport in place of the home screen. */
  kind: 'dialog' | 'screen';
  load(): Promise<ComponentType<PageProps>>;
}

/** The pages that the home screen lists. Each is downloaded when it is first opened. */
export const PAGES: Record<string, Page> = {};

export const openPage = signal<Page | null>(null);
