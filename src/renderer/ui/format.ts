const whole = new Intl.NumberFormat('en');
const short = new Intl.NumberFormat('en', { notation: 'compact', maximumSignificantDigits: 3 });

/** 8,192 */
export const formatCount = whole.format;

/** 1.05M */
export const formatCompact = short.format;
