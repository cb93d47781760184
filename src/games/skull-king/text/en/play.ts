export * from './advice';
export * from './awards';
export * from './captains';
export * from './glance';
export * from './story';
export * from './table';
