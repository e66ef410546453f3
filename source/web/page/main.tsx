import {render} from 'preact';

render(<main>Bingo</main>, document.body);
