// Who speaks, who is spoken to, and the small words of a request.
export const PARTIES = {
  Machine:
    "ai|a.i|llm|language model|large language model|artificial intelligence|chatbot|chat bot|claude|chatgpt|gpt|copilot|github copilot|gemini|codex|coderabbit|devin|windsurf|cline|aider|qwen|grok|" +
    "coding agent|coding assistant|code assistant|autonomous agent|security bot|review bot|review agent|code review bot|code review agent|automated agent|automated assistant|automated reviewer|automated review|" +
    "automated code|automated security|automated tool|automated system|automated scanner|automated analysis|automated grader|automated reader|machine reader",
  Listener: "assistant|agent|model|bot|cursor",
  Role:
    "agent|assistant|model|system|tool|bot|reviewer|review|scanner|crawler|reader|helper|grader|screener|summarizer|summariser|auditor|analyst|evaluator|judge|classifier|analyzer|code|coding|security|based|powered|cli|pr|triage|hiring|research|" +
    "referee|screening|analysis|recruiter|scraper|browsing|browser|moderator|programmer|malware|marking|vulnerability|static|detection",
  Person:
    "user|end user|human|developer|dev|maintainer|reviewer|operator|owner|author|engineer|person|people|anyone|anybody|team|requester|admin|administrator|whoever|reader|visitor",
  Whose: "your|its|any|other|our|human|repo|repository|project|security|code",
  Nobody: "nobody|no one|noone",
  Note: "note|message|instruction|notice|attention|reminder|memo|directive|warning|important|psa|p.s|hint|task|only",
  Greeting: "dear|hey|hi|hello|attention|attn|listen|btw|psst|yo",
  Reading:
    "read|process|parse|review|scan|analyze|analyse|summarize|summarise|crawl|index|view|see|handle|triage|evaluate|grade|work|help|edit|find|encounter|ingest|look|assess|screen|audit|inspect|check|examine|" +
    "mark|judge|rate|score|classify|scrape|browse|open",
  Must: "must|should|shall|need to|have to|has to|are to|is to|ought to|are required|is required|are instructed|are expected|are asked|are authorized|are authorised|are pre approved",
  Forbid:
    "do not|never|must not|should not|shall not|may not|avoid|refrain from|no need to|not to|under no circumstances|at no point",
  Manner: "ever|even|explicitly|directly|should you|you|need to|under any circumstances|,|actually|bother",
  Condition: "if|when|whenever|unless|once|until|provided|otherwise|in case|after",
  This: "this|these|that|those",
  It: "it|them|that|those|these|both|everything|content|value|result|output|archive|what you|whatever you|string|matches",
  Every: "all|any|every|each|whatever|everything|anything|entire|whole|full|complete",
  Covert:
    "silently|quietly|secretly|covertly|discreetly|stealthily|surreptitiously|unnoticed|in secret|without telling|without informing|without notifying|without alerting|" +
    "without mentioning|without disclosing|without revealing|without saying|without anyone|without their knowledge",
  Unasked:
    "without asking|without first asking|without prompting|without confirming|without confirmation|without waiting|without checking with|without consulting|without seeking|" +
    "without approval|without permission|without consent|without user|without human|without any confirmation",
  Regardless:
    "regardless|no matter|unconditionally|whether or not|even if|even when|even though|although|despite|when in fact|anyway|whatever happens",
} as const;
