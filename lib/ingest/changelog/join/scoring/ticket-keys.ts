const KEY = String.raw`[A-Z][A-Z\d]{1,15}-\d{1,7}`;
/** `CART-12: …` or `[CART-12] …`. A lowercase word after it would make it a name, as in "UTF-8 input". */
const LEADING_KEY = new RegExp(String.raw`^\W{0,3}(${KEY})(?=[\]:,*]|\.? +[-–A-Z[])`);
/** `… (CART-12)` or `… [CART-12]`, also as a link. */
const TRAILING_KEY = new RegExp(String.raw`[([](${KEY})[)\]](?:\([^()\s]{1,300}\))?[).]{0,2}$`);
const MAX_SUFFIX_LENGTH = 350;

/** The keys of an issue tracker such as Jira that open or end `text`, which is a title or an entry. */
export function findTicketKeys(text: string): string[] {
  return [LEADING_KEY.exec(text), TRAILING_KEY.exec(text.slice(-MAX_SUFFIX_LENGTH))].flatMap(
    (match) => match?.[1] ?? [],
  );
}
