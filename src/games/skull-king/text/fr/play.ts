export * from './advice';
export * from './asides';
export * from './awards';
export * from './captains';
export * from './glance';
export * from './story';
export * from './table';
