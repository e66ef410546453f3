import type {Item} from '../engine/card.js';
import {callOf, hasBalls, type Deck} from '../engine/deck.js';
import {gameOf, nicknameOf} from '../engine/games/index.js';
import {nicknameLanguage, patterOf} from '../engine/games/nicknames.js';
import {seatAt} from '../engine/round.js';
import type {Seat} from '../engine/seat.js';
import {withoutEmoji} from '../lists/pictures.js';
import {baseOf, localLanguage} from '../terminal/locale.js';
import {winLine} from '../wording/round.js';
import type {GameEvent} from './commands.js';
import type {GameState} from './reduce.js';

// Verbs that are the same whoever wins. Any other language makes do with "Bingo".
const wins = new Map(Object.entries({
	ca: 'guanya', da: 'vinder', de: 'gewinnt', es: 'gana', fr: 'gagne', it: 'vince', nb: 'vinner', nl: 'wint', no: 'vinner', pl: 'wygrywa', pt: 'ganhou', sv: 'vinner',
}));

const languageOf = (deck: Deck): string => baseOf(deck.language ?? localLanguage() ?? 'en');

function spokenWin(deck: Deck, seat: Seat): string {
	const language = languageOf(deck);
	const verb = wins.get(language);
	return language === 'en' ? winLine(seat) : (verb ? `${seat.name} ${verb}!` : `Bingo, ${seat.name}!`);
}

function spokenCall(deck: Deck, item: Item): string {
	const nickname = nicknameOf(deck, item);
	if (nickname && languageOf(deck) === nicknameLanguage) {
		return patterOf(nickname, item);
	}

	// A voice reads a picture by its name: "cow cow".
	const call = gameOf(deck).spoken(withoutEmoji(callOf(deck, item)));
	if (languageOf(deck) === 'es' && !hasBalls(deck)) {
		// The Spanish voice of espeak-ng has no word for this sign.
		return call.replaceAll(/ ?× ?/g, ' por ');
	}

	// Without a pause these letters are words, and are swallowed: "I" in English, "o" in Spanish.
	return hasBalls(deck) ? call.replace(/^[IO]/, '$&,') : call;
}

/** What the voice says: a new call, and any winners. */
export function speechOf({match: {round}}: GameState, events: readonly GameEvent[]): string {
	const {deck} = round.setup;
	const parts = events.flatMap(event => {
		if (event.type === 'called') {
			return spokenCall(deck, event.item);
		}

		return event.type === 'won' ? event.seats.slice(0, 5).map(seat => spokenWin(deck, seatAt(round, seat))) : [];
	});
	return parts.map((part, index) => index === parts.length - 1 || part.endsWith('.') ? part : `${part}.`).join(' ');
}
