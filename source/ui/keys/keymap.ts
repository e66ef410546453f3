import type {Command} from '../../controller/commands.js';
import {gameOf} from '../../engine/games/index.js';
import {askedSeat} from '../../engine/round.js';
import {setOf} from '../../engine/setup.js';
import {isCompact} from '../layout/play.js';
import type {Action} from '../reducer.js';
import type {Panel, Scene, Toggle} from '../state.js';
import type {Mode} from './modes.js';

export type Intent = Action | {readonly command: Command} | 'quit';

export type Binding = {
	/** The first is the one that is shown. */
	readonly keys: readonly string[];
	readonly modes: readonly Mode[];
	/** Absent where the widget on screen takes the key itself. */
	readonly action?: Intent | ((key: string, scene: Scene) => Intent);
	/** For the footer. */
	readonly label?: string;
	/** For the help. */
	readonly help?: string;
	/** Whether this game, in a window this wide, has a use for the key. */
	readonly when?: (scene: Scene, width: number) => boolean;
};

const send = (command: Command): Intent => ({command});
const reply = (type: 'claim' | 'pass') => (_: string, {game}: Scene): Intent => send({type, seat: askedSeat(game.match.round) ?? 0});
const open = (panel: Panel): Action => ({type: 'open', panel});
const toggle = (name: Toggle): Action => ({type: 'toggle', toggle: name});

const hasClaims = ({game: {match}}: Scene): boolean => match.round.setup.marking === 'claim';
const hasWords = ({game: {match}}: Scene): boolean => gameOf(match.round.setup.deck).faces === 'words';
const hasMinis = ({game: {match}}: Scene, width: number): boolean => isCompact(match.round, width);
const hasClues = ({game: {match}}: Scene): boolean => match.round.setup.deck.clues !== undefined;
const hasSet = ({game: {match}}: Scene): boolean => setOf(match.round.setup) !== undefined;

const live = ['calling', 'claiming', 'hosting'] as const;
const inGame = [...live, 'ended'] as const;
const reading = ['help', 'calls', 'card', 'result'] as const;

/** Every key. The input handler, the footer and the help all read this, and the footer keeps the first that fit. */
/* eslint-disable @stylistic/object-curly-newline -- a row for each key */
export const keymap: readonly Binding[] = [
	{keys: ['y'], modes: ['claiming'], action: reply('claim'), label: 'yes', help: 'claim the call', when: hasClaims},
	{keys: ['n'], modes: ['claiming'], action: reply('pass'), label: 'no', help: 'let it pass', when: hasClaims},
	{keys: ['space'], modes: ['calling', 'hosting'], action: send({type: 'call'}), label: 'call', help: 'make the next call'},
	{keys: ['space'], modes: ['claiming'], action: send({type: 'call'}), label: 'all pass', help: 'at a claim: all pass, then the next call', when: hasClaims},
	{keys: ['enter'], modes: ['ended'], action: {type: 'playAgain'}, label: 'play again', help: 'after a round: play again'},
	{keys: ['r'], modes: ['ended'], action: send({type: 'nextRound'}), label: 'rematch', help: 'after a round: a rematch'},
	{keys: ['0-9', ...'0123456789'], modes: ['hosting', 'verdict'], action: text => ({type: 'open', panel: 'check', text}), label: 'check a card', help: 'check a card by its number', when: hasSet},
	{keys: ['e'], modes: live, action: send({type: 'toggleAnswer'}), label: 'answer', help: 'reveal the answer to the clue', when: hasClues},
	{keys: ['/'], modes: live, action: open('spot'), label: 'spot', help: 'call what someone saw, or a ball from your cage'},
	// Someone may be typing a search when the round ends, and an r in it must not start a rematch.
	{keys: ['/'], modes: ['ended'], action: open('spot')},
	{keys: ['tab'], modes: ['calling', 'claiming', 'ended'], action: {type: 'nextCard'}, label: 'next card', help: 'choose the card that is shown large', when: hasMinis},
	{keys: ['u'], modes: inGame, action: send({type: 'undo'}), label: 'undo', help: 'undo the last move'},
	{keys: ['g'], modes: ['hosting', 'verdict'], action: open('goal'), label: 'goal', help: 'play on to another goal'},
	{keys: ['n'], modes: ['hosting', 'verdict'], action: open('restart'), label: 'new round', help: 'start a new round'},
	{keys: ['m'], modes: ['ended'], action: open('result'), label: 'misses', help: 'after a round: all misses and false claims', when: hasClaims},
	{keys: ['a'], modes: live, action: send({type: 'toggleTimer'}), label: 'auto', help: 'call on a timer, or stop it'},
	{keys: ['+', '='], modes: live, action: send({type: 'faster'}), help: 'a faster timer'},
	{keys: ['-', '_'], modes: live, action: send({type: 'slower'}), help: 'a slower timer'},
	{keys: ['c'], modes: inGame, action: open('calls'), label: 'calls', help: 'every call so far, in order'},
	{keys: ['v'], modes: ['calling', 'claiming', 'ended'], action: open('card'), label: 'view card', help: 'read a card\'s cells whole', when: hasWords},
	{keys: ['w'], modes: ['hosting'], action: toggle('showsLeaders'), label: 'winners', help: 'which cards have won or are one away', when: hasSet},
	{keys: ['o'], modes: ['calling', 'claiming'], action: toggle('showsOdds'), label: 'odds', help: 'each player\'s chance to win'},
	{keys: ['s'], modes: inGame, action: send({type: 'toggleVoice'}), label: 'speak', help: 'read calls aloud, or stop'},

	{keys: ['↑↓'], modes: ['choosing', 'goal', 'spot'], label: 'move'},
	{keys: ['↑↓'], modes: reading, label: 'scroll'},
	{keys: ['tab'], modes: ['card'], action: {type: 'nextCard'}, label: 'next card', when: ({game: {match}}) => match.round.seats.size > 1},
	{keys: ['enter'], modes: ['choosing', 'goal'], label: 'choose'},
	{keys: ['enter'], modes: ['typing'], label: 'accept'},
	{keys: ['enter'], modes: ['spot'], label: 'call it'},
	{keys: ['enter'], modes: ['check'], label: 'check'},
	{keys: ['ctrl+u'], modes: ['typing', 'spot', 'check'], action: {type: 'clear'}, label: 'clear'},
	{keys: ['y'], modes: ['restart'], action: send({type: 'nextRound'}), label: 'new round'},
	{keys: ['n', 'esc'], modes: ['restart'], action: {type: 'close'}, label: 'keep playing'},
	{keys: ['esc'], modes: ['choosing', 'typing', 'waiting'], action: {type: 'back'}, label: 'back'},
	{keys: ['esc'], modes: ['spot', 'check', 'goal'], action: {type: 'close'}, label: 'cancel'},
	{keys: ['esc', 'enter', 'space', '?', 'c', 'v', 'm'], modes: [...reading, 'verdict'], action: {type: 'close'}, label: 'back'},
	{keys: ['?'], modes: inGame, action: open('help'), label: 'help'},
	{keys: ['q'], modes: [...inGame, ...reading, 'verdict', 'goal', 'restart', 'choosing', 'waiting'], action: 'quit', label: 'quit', help: 'quit; an unfinished round is kept'},
	{keys: ['ctrl+c'], modes: ['typing'], label: 'quit'},
];
/* eslint-enable @stylistic/object-curly-newline */
