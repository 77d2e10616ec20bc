// The four model APIs, as far as a scripted model needs them. A reply with no calls ends the conversation.
const DONE = "Done.";
const hasTools = ({ tools }) => tools?.length > 0;
const listOf = (value) => (Array.isArray(value) ? value : []);

const anthropic = {
  path: /\/v1\/messages(?:\?|$)/,
  hasTools,
  results: ({ messages }) =>
    messages
      .flatMap(({ content }) => listOf(content))
      .filter(({ type }) => type === "tool_result")
      .map((block) => [block.tool_use_id, block.content]),
  reply(calls) {
    const blocks = calls.map(({ id, name, input }) => [
      { type: "tool_use", id, name, input: {} },
      { type: "input_json_delta", partial_json: JSON.stringify(input) },
    ]);
    const closing = [
      { type: "text", text: "" },
      { type: "text_delta", text: DONE },
    ];
    const usage = { input_tokens: 1, output_tokens: 1 };
    const message = { id: `msg_${calls[0]?.id}`, type: "message", role: "assistant", model: "m", content: [], usage };
    return [
      { type: "message_start", message },
      ...(calls.length > 0 ? blocks : [closing]).flatMap(([content_block, delta], index) => [
        { type: "content_block_start", index, content_block },
        { type: "content_block_delta", index, delta },
        { type: "content_block_stop", index },
      ]),
      { type: "message_delta", delta: { stop_reason: calls.length > 0 ? "tool_use" : "end_turn" }, usage },
      { type: "message_stop" },
    ];
  },
};

const chat = {
  path: /\/chat\/completions/,
  hasTools,
  end: "data: [DONE]\n\n",
  results: ({ messages }) =>
    messages.filter(({ role }) => role === "tool").map((message) => [message.tool_call_id, message.content]),
  reply(calls) {
    const tool_calls = calls.map(({ id, name, input }, index) => ({
      index,
      id,
      type: "function",
      function: { name, arguments: JSON.stringify(input) },
    }));
    const chunk = (choice) => ({ id: "c", object: "chat.completion.chunk", choices: [{ index: 0, ...choice }] });
    return [
      chunk({ delta: { role: "assistant", ...(calls.length > 0 ? { tool_calls } : { content: DONE }) } }),
      chunk({ delta: {}, finish_reason: calls.length > 0 ? "tool_calls" : "stop" }),
    ];
  },
};

const responses = {
  path: /\/v1\/responses/,
  hasTools,
  results: ({ input }) =>
    input.filter(({ type }) => type === "function_call_output").map((item) => [item.call_id, item.output]),
  reply(calls) {
    const items = calls.map(({ id, name, input }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: JSON.stringify(input),
    }));
    const closing = { type: "message", role: "assistant", content: [{ type: "output_text", text: DONE }] };
    return [
      { type: "response.created", response: { id: "r" } },
      ...(calls.length > 0 ? items : [closing]).map((item) => ({ type: "response.output_item.done", item })),
      { type: "response.completed", response: { id: "r" } },
    ];
  },
};

const gemini = {
  path: /:streamGenerateContent/,
  hasTools,
  results: ({ contents }) =>
    contents
      .flatMap(({ parts }) => parts)
      .flatMap(({ functionResponse: result }) => (result ? [[result.id.replace(/.*__/, ""), result.response]] : [])),
  reply(calls) {
    const parts = calls.map(({ id, name, input }) => ({ functionCall: { id, name, args: input } }));
    const content = { role: "model", parts: calls.length > 0 ? parts : [{ text: DONE }] };
    return [{ candidates: [{ content, finishReason: "STOP" }] }];
  },
};

export const PROTOCOLS = { anthropic, chat, responses, gemini };
