/** Enough of a language's spelling to tell its words from another code page's misreading of them. */
export type Language = {
	/** Its small letters outside ASCII, the commonest first. */
	readonly letters: string;
	/** What its words, in small letters, hardly ever hold. */
	readonly odd?: RegExp;
};

/** Their words turn up in any Western list: café, piñata, smörgåsbord. */
export const lenders = {
	fr: {letters: 'éèàêçâôîûïœëùüÿæ', odd: /^è(?![rsb])|[aeoy]è|è[aeiouy]|[êîûâô][aou]|[êîâô]$|ç(?![aouû]|$)|à.|(?<!o)ù|ù.|œ(?![uidbnst]|l[aeio])|(?<![aeiouq])[ëï]|^û|æ(?![cvtqs]|$)/},
	de: {letters: 'üäößé', odd: /^ß|[^aeiouäöüy]ß|[äöü]{2}/},
	es: {letters: 'óíáéñúü', odd: /ñ(?![aeiouáéíóú])|[^aeiouáéíóú]ñ|(?<!g)ü|íi|[áéíóú].*[áéíóú]/},
	pt: {letters: 'ãçáéíóêúâõôàü', odd: /õ(?!e)|íi|ã(?![oesz]|$)|ç(?![aouãõáóúâô])|^ç|à(?!s?$|q)|[áéíóúêâô].*[áéíóúêâô]/},
	it: {letters: 'àèùòìé', odd: /[àèùòì]./},
	sv: {letters: 'äåöé', odd: /[äåö]{3}/},
	da: {letters: 'øåæé', odd: /[øåæ]{2}(?!.)|[aiouy][øæ]|[øæ][aouíá]|æi/},
	nl: {letters: 'ëéïèöü', odd: /(?<![aeiou])[ëï]|^è|[aeoy]è|è[aeiouy]/},
} satisfies Record<string, Language>;

const otherWestern = {
	fi: {letters: 'äöåšž', odd: /[äö]{4}|(?<![aeiouš]|^t?)š|(?<![aeiou]|d|^)ž|[äö].*[šž]/},
	et: {letters: 'äõüöšž', odd: /[cqwxy]|[^aeiouõäöür]š[^aeiouõäöü]|[bfghjm]š|õ$|õ.*[aeiou].*õ.?$|sz|^ž[bcdgmnpqt]/},
	is: {letters: 'áðíóúöæþéý', odd: /[cqwz]|^ð|þ(?![aeiouyáéíóúýæöjrv])|[aeiouýö]ý|ý[aeiouyý]|ý.*ý/},
	fo: {letters: 'ðáíøóúæý', odd: /[cqwxz]|^ð|[aeiouý]ý|ý[aeiouyý]|ý.*ý/},
	ca: {letters: 'óàéíèòçúïü', odd: /[kw]|[ao]è|è[ao]|[àèòéíóú].*[àèòéíóú]|ç[^aouàóòús]/},
	oc: {letters: 'èòàçéóíáúïü', odd: /[kwy]|[ao]è|è[aè]|[àèòéíóú].*[àèòéíóú]|ç[^aouàóòús]/},
	br: {letters: 'ñùêéü', odd: /[qx]|(?<![aeiou])ñ|(?<!o)ù/},
	gd: {letters: 'àòùìèéó', odd: /[jkqvwxyz]|[àòùìè].*[àòùìè]/},
	ga: {letters: 'áíéúó', odd: /[kqwxyz]/},
	sq: {letters: 'ëç', odd: /w|ë[aeiou]/},
	af: {letters: 'êëéïôûîèö', odd: /[cqxz]|(?<![aeiou])[ëï]|[aeoy]è|è[aeiouy]/},
} satisfies Record<string, Language>;

export const western = {...lenders, ...otherWestern};

const southSlavic = {letters: 'čšžćđ', odd: /[qwxy]|[čćđ]{2}/};

export const central = {
	pl: {letters: 'łęążóśćńź', odd: /[qvx]|^[ąęń]|[ąę][aeiouy]|[aeouy][ąę]|[śćńź][aeiouyąę]/},
	cs: {letters: 'íáěéýžčřšůúňťďó', odd: /[qw]|(?<![bdfmnptv])ě|^[ůý]|[aeiouy][ůý]|[čřž]y|[ňťď][eiy]|řč[^aeiouíá]/},
	sk: {letters: 'áíýčéžšúľťôňóäďĺŕ', odd: /[qw]|^[ýĺŕ]|[aeiouy][ýĺŕ]|[ĺŕ](?![^aeiou])|[ňťďľ][eiy]/},
	hu: {letters: 'éáóöőüíúű'},
	ro: {letters: 'ăţşîâ', odd: /[qwy]|^ă|â$/},
	hr: southSlavic,
	bs: southSlavic,
	sl: {...southSlavic, letters: 'čšž'},
} satisfies Record<string, Language>;

export const turkish = {
	tr: {letters: 'ıüşçğöâîû', odd: /[qwx]|(?<![aeıioöuüâ])ğ/},
	az: {letters: 'ıüşçöğ'},
} satisfies Record<string, Language>;

export const baltic = {
	lt: {letters: 'ėšųžįūąčę', odd: /[qwx]|^[ųę]|č[^iaeėįy]|[aeou][ėę]|ė[aeou]/},
	lv: {letters: 'āēīšūņļžķčģ', odd: /[qwxy]|[aeou][āēīū]/},
} satisfies Record<string, Language>;

/* eslint-disable no-misleading-character-class -- marks are letters of their own in these code pages */
export const vietnamese = {
	vi: {letters: '\u0301\u0323\u0300ưđôêàơáâ\u0309\u0303ăóíúéùè', odd: /[fjwz]|.{10}|.đ|(?<![aeiouyăâêôơư])[\u0300-\u0323]|[^aeiouyăâêôơưàáèéíóùú\u0300-\u0323][aeiouy].*[bdklqrsvx]/},
} satisfies Record<string, Language>;

const slavic = /^[ьъы]|[аеиоуыэюяії][ьъы]|[бвгджзклмнпрстфхцчшщ]й(?!о)|^й[^оеа]|^[^аеёиоуыэюяіїєър]{4,}$|[^аеёиоуыэюяіїєъьрй]{5}/;

export const cyrillic = {
	ru: {letters: 'оаеинтрслквмпдуяыьбгзчйхжшюцщфэёъ', odd: slavic},
	uk: {letters: 'оаниірвтеклсудмпязьбгчйхцжшюїєфщґ', odd: slavic},
	be: {letters: 'аніырскелвтядмоупзўцьбгчэйхшжюёф', odd: slavic},
	bg: {letters: 'аеоинтрсвлкдпмзъябгучцжйшщхфюь', odd: /^ь|ь(?!о)|[бвгджзклмнпрстфхцчшщ]й/},
	sr: {letters: 'аиоенрстјвукдлмпзгбчшцћњжљхђфџ', odd: slavic},
	mk: {letters: 'аоеинтрсвкдлпмјузгбчшцжњфќхѓџљѕ', odd: slavic},
} satisfies Record<string, Language>;

export const greek = {
	el: {letters: 'αοιτενρσκπμςληυάίόέγδωήύθχφώβξζψϊϋΐ', odd: /ς.|.σ$|[άέήίόύώ].*[άέήίόύώ]|[άέήίόύώ](?:.*[^αεηιουω][αεηιουω]){3}|[^αεηιουωάέήίόύώϊϋΐ]{4}|(?<![αεουάέό])[ϊϋΐ]/},
} satisfies Record<string, Language>;

export const hebrew = {
	he: {letters: 'יוהלרמאתבנשקדעםחפסכןטגצזףךץ\u05B8\u05B7\u05B0\u05BC\u05B4\u05B6\u05B9\u05B5\u05C1\u05B2\u05BB\u05C2\u05B1', odd: /[ךםןףץ][א-ת]|..[כמנ]$/},
} satisfies Record<string, Language>;

export const arabic = {
	ar: {letters: 'اليمرونبتةدسعكقفهحجأشطصخزغضإىثذئءظآؤ\u064E\u0650\u064F\u0651\u0652\u064B', odd: /[ةى]\p{L}|^[ةىئؤء\p{M}]|اا/u},
	fa: {letters: 'اريندوهمتبسلکشزكگقفخجپعآحچطغصژضظذثئ', odd: /اا|^ئ/},
	ur: {letters: 'ايرنوکملتےبہسدھپگجںشٹزقعفچحخڈآئڑصطغضظذث', odd: /اا|^[ںےھ]/},
} satisfies Record<string, Language>;

export const thai = {
	th: {
		letters: 'านรอกเมง\u0E48\u0E31ลย\u0E49ว\u0E35\u0E34สดตทบะคหปแพ\u0E39\u0E38ชจข\u0E37ไโ\u0E4Cำใ\u0E47ศถ\u0E36ผซฟณษธญภฮฝฉฐ\u0E4Aๆฤฬฎฏ\u0E4Bฑฒฆฯฌ',
		odd: /[เ-ไ](?![ก-ฮ])|(?<![ก-ฮ])[\u0E31\u0E34-\u0E39\u0E47]|(?<![ก-ฮ\u0E31\u0E34-\u0E39])[\u0E48-\u0E4C]|(?<![ก-ฮ\u0E48-\u0E4B])[าำ]|^ะ|\u0E31$/,
	},
} satisfies Record<string, Language>;
/* eslint-enable no-misleading-character-class */
