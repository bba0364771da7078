import { useRef, useState, type InputHTMLAttributes, type ReactNode } from 'react';
import { describeSound } from '../../core/phonetics/describe.ts';
import { fromXSampa, X_SAMPA } from '../../core/phonetics/x-sampa.ts';
import './ipa-input.css';

const CODE_OF = new Map(Array.from(X_SAMPA, ([code, ipa]) => [ipa, code] as const).toReversed());

const PALETTE = {
  Stops: 'ʈɖɟɢʡʔɓɗʄɠʛʘǀǃǂǁ',
  Fricatives: 'ɸβθðʃʒʂʐɕʑçʝɣχʁħʕɦɬɮ',
  Sonorants: 'ɱɳɲŋɴɾɽɹɻʀɭʎʟɫʋɥɰʍ',
  Vowels: 'ɪʏɨʉɯʊøɘɵɤəɛœɜɞʌɔæɐɶɑɒ',
  Marks: 'ːˈˌʰʷʲˠˤⁿʼ\u0303\u0325\u0329\u032a\u032f\u0324\u0330\u0361',
  Tones: '¹²³⁴⁵\u0301\u0304\u0300\u030c\u0302',
};

interface IpaInputProps extends Omit<InputHTMLAttributes<HTMLInputElement>, 'value' | 'onChange'> {
  readonly value: string;
  readonly onChange: (value: string) => void;
}

/**
 * A text field for IPA. What was typed as X-SAMPA is shown converted beneath it, and Ctrl+Space
 * takes that; nothing is converted unasked, since capitals and digits occur in real transcriptions.
 */
export function IpaInput({ value, onChange, onKeyDown, ...rest }: IpaInputProps): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const [showsPalette, setShowsPalette] = useState(false);
  const converted = fromXSampa(value);
  const insert = (symbol: string): void => {
    const field = input.current as HTMLInputElement;
    field.setRangeText(symbol, field.selectionStart ?? 0, field.selectionEnd ?? 0, 'end');
    field.focus();
    onChange(field.value);
  };
  return (
    // Its buttons must not take the focus, and with it the caret, from the field.
    <div
      className="ipa-input"
      onMouseDown={(event) => event.target !== input.current && event.preventDefault()}
    >
      <input
        {...rest}
        ref={input}
        className="ipa"
        spellCheck={false}
        autoComplete="off"
        autoCapitalize="off"
        value={value}
        onChange={({ target }) => onChange(target.value)}
        onKeyDown={(event) => {
          if (!(event.ctrlKey && event.key === ' ')) return onKeyDown?.(event);
          event.preventDefault();
          onChange(converted);
        }}
      />
      <button
        type="button"
        className="ipa"
        tabIndex={-1}
        aria-label="ʃə, IPA palette"
        title="IPA palette. Or type X-SAMPA, such as S for ʃ, and press Ctrl+Space"
        aria-pressed={showsPalette}
        onClick={() => setShowsPalette(!showsPalette)}
      >
        ʃə
      </button>
      {converted !== value && (
        <button type="button" className="link" onClick={() => onChange(converted)}>
          From X-SAMPA: <span className="ipa">{converted}</span> <kbd>Ctrl+Space</kbd>
        </button>
      )}
      {showsPalette && <Palette onPick={insert} />}
    </div>
  );
}

function Palette({ onPick }: { onPick: (symbol: string) => void }): ReactNode {
  return (
    <div className="ipa-palette">
      {Object.entries(PALETTE).map(([group, symbols]) => (
        <div key={group} role="group" aria-label={group}>
          {Array.from(symbols, (symbol) => {
            const combines = /\p{Mn}/u.test(symbol);
            const name = /\p{Ll}|\p{Lo}/u.test(symbol) ? `${describeSound(symbol)}. ` : '';
            return (
              <button
                key={symbol}
                type="button"
                className="quiet ipa"
                tabIndex={-1}
                title={`${name}X-SAMPA: ${CODE_OF.get(symbol)}`}
                onClick={() => onPick(symbol)}
              >
                {combines ? `◌${symbol}` : symbol}
              </button>
            );
          })}
        </div>
      ))}
    </div>
  );
}
