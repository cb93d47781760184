export * from './advice';
export * from './awards';
export * from './captains';
export * from './table';
