export const PRODUCT = 'Eleven Seas';
