/** By team number. Their colours are the tokens `--team-0` to `--team-2`. */
export const TEAM_NAMES = ['Azure', 'Gold', 'Rose'];
