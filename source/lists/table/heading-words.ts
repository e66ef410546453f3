// What columns are headed in other languages than English. Case and accents do not matter.

/** Word, term, phrase, answer. */
export const itemWords = `
	wörter vokabel vokabeln ausdruck antwort antworten lösung mots terme réponse expression vocabulaire palabras término respuesta frase vocabulario
	parole termine risposta vocabolo palavra termo resposta woorden begrip antwoord ord begrepp begrep begreb svar sana sanat termi vastaus
	słowo słowa słówko wyraz hasło pojęcie odpowiedź slovo slovíčko pojem odpověď odpoveď riječ reč beseda pojam odgovor szó kifejezés válasz
	cuvânt termen răspuns kelime sözcük terim cevap sõna vārds žodis paraula kata istilah jawaban từ neno gair focal
	слово слова термин термін ответ відповідь фраза дума λέξη όρος απάντηση كلمة الكلمة المصطلح الجواب מילה מונח תשובה کلمه واژه शब्द उत्तर คำศัพท์ คำ คำตอบ
	単語 用語 言葉 語句 答え 項目 单词 單字 單詞 词语 词汇 詞彙 术语 答案 项目 단어 용어 낱말 정답`;

/** Meaning, definition, translation, question, clue, name, category, points, remarks, example, number. */
export const otherWords = `
	bedeutung erklärung beschreibung übersetzung frage fragen hinweis kategorie punkte bemerkung anmerkung notiz beispiel nummer thema
	sens signification traduction indice nom catégorie remarque commentaire exemple numéro
	significado definición traducción descripción pregunta pista nombre categoría puntos notas observaciones comentario ejemplo número
	significato definizione traduzione descrizione domanda indizio nome punti esempio definição tradução descrição pergunta dica pontos exemplo
	betekenis definitie vertaling omschrijving vraag naam punten opmerking voorbeeld
	betydelse betydning förklaring forklaring översättning oversettelse oversættelse beskrivning beskrivelse fråga spørsmål spørgsmål namn navn kategori poäng
	merkitys selitys määritelmä käännös kuvaus kysymys vihje nimi tähendus tõlge nozīme tulkojums reikšmė vertimas
	znaczenie definicja tłumaczenie opis pytanie podpowiedź nazwa kategoria punkty uwagi přeložení význam definice překlad preklad popis otázka název poznámka
	značenje definicija prijevod prevod pitanje pomen jelentés meghatározás fordítás leírás kérdés név definiție traducere întrebare înțeles
	anlam anlamı tanım çeviri açıklama soru ipucu significat arti makna definisi terjemahan pertanyaan nghĩa maana ystyr
	значение значення определение визначення перевод переклад превод описание опис вопрос питання подсказка название категория примечание пример
	σημασία ορισμός μετάφραση ερώτηση معنى المعنى التعريف الترجمة السؤال פירוש משמעות הגדרה תרגום שאלה معنی अर्थ परिभाषा अनुवाद प्रश्न ความหมาย คำแปล คำถาม
	意味 訳 説明 定義 問題 質問 読み 読み方 名前 番号 備考 意思 释义 含义 解释 定义 翻译 翻譯 问题 拼音 名称 序号 备注 뜻 의미 정의 번역 질문 문제 이름 번호
	remark odds gender front back pronunciation`;
