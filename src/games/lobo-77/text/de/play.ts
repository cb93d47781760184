export * from './advice';
export * from './awards';
export * from './table';
