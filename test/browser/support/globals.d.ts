/* eslint-disable @typescript-eslint/no-explicit-any -- what tests run inside the page is checked by running it */
declare const game: any;
declare const ui: any;
declare const canvas: any;
declare const foundry: any;
declare const CONFIG: any;
declare const CONST: any;
declare const Hooks: any;
declare const Actor: any;
declare const Item: any;
declare const ActiveEffect: any;
declare const ChatMessage: any;
declare const Combat: any;
declare const Roll: any;
declare const fromUuid: any;
declare const fromUuidSync: any;
declare const previewTable: any;
