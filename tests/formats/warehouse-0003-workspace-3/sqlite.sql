BEGIN TRANSACTION;
CREATE TABLE recall_checks (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	first_day DATE NOT NULL, 
	table_name TEXT NOT NULL, 
	name TEXT NOT NULL, 
	severity TEXT NOT NULL, 
	success BOOLEAN NOT NULL, 
	observed_value TEXT NOT NULL, 
	checked_at DATETIME NOT NULL, 
	id INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','every profiled event is counted','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',1);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','ids are spelt alike in every log','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',2);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','every provider and log shares ids with the matches','warn',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',3);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','user ids correspond between the logs','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',4);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','item ids correspond between the logs','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',5);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','ids correspond on a small day','warn',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',6);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','few matches only tie with a retrieval','warn',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',7);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','no user has a fifth of the matches','warn',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',8);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','inputs','most retrievals of a match come before it','warn',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',9);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_dataset','a pair has one row a day','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',10);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_dataset','every row has its ids, time and event type','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',11);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_dataset','there is a row for each match','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',12);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',13);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 12 rows unexpected','2027-01-02 05:42:00.828817',14);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 12 rows unexpected','2027-01-02 05:42:00.828817',15);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 12 rows unexpected','2027-01-02 05:42:00.828817',16);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 12 rows unexpected','2027-01-02 05:42:00.828817',17);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 12 rows unexpected','2027-01-02 05:42:00.828817',18);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 12 rows unexpected','2027-01-02 05:42:00.828817',19);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 12 rows unexpected','2027-01-02 05:42:00.828817',20);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',21);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',22);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',23);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_funnel','passed is at most seen','block',1,'0 of 4 rows unexpected','2027-01-02 05:42:00.828817',24);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_funnel','seen is at most matches','block',1,'0 of 4 rows unexpected','2027-01-02 05:42:00.828817',25);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_funnel','survival is between 0 and 1','block',1,'0 of 4 rows unexpected','2027-01-02 05:42:00.828817',26);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',27);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_providers','credit lies between sole and covered','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',28);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_misses','every miss has one reason','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',29);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-02','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 8 rows unexpected','2027-01-02 05:42:00.828817',30);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',31);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',32);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',33);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',34);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',35);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',36);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 6 rows unexpected','2027-01-02 05:42:00.828817',37);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:42:00.828817',38);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:42:00.828817',39);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:42:00.828817',40);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:42:00.828817',41);
CREATE TABLE recall_curves (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	curve TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	cutoff INTEGER NOT NULL, 
	covered BIGINT NOT NULL, 
	matches BIGINT NOT NULL, 
	recall DOUBLE, 
	PRIMARY KEY (recommender, day, curve, provider, cutoff)
);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','(all)',0,1,2,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','(all)',1,1,2,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','p',0,1,2,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','p',1,1,2,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','(all)',0,1,2,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','(all)',1,1,2,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','p',0,1,2,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','p',1,1,2,0.5);
CREATE TABLE recall_dataset (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	user_id TEXT NOT NULL, 
	item_id TEXT NOT NULL, 
	matched_at DATETIME NOT NULL, 
	event_types JSON NOT NULL, 
	providers JSON NOT NULL, 
	stages JSON NOT NULL, 
	signals JSON NOT NULL, 
	attributes JSON NOT NULL, 
	attributed_to TEXT, 
	miss_reason TEXT, 
	item_title TEXT, 
	item_age_days INTEGER, 
	PRIMARY KEY (recommender, day, user_id, item_id)
);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u','a2','2026-03-02 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','v','b2','2026-03-02 12:00:00.000000','["click"]','[]','[]','{"reply":null}','{"locale":null}',NULL,'user_not_served',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u','a3','2026-03-03 12:00:00.000000','["click"]','["p"]','[]','{"reply":null}','{"locale":"en"}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','v','b3','2026-03-03 12:00:00.000000','["click"]','[]','[]','{"reply":null}','{"locale":null}',NULL,'user_not_served',NULL,NULL);
CREATE TABLE recall_days (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT, 
	revision INTEGER, 
	published_at DATETIME, 
	PRIMARY KEY (recommender, day)
);
INSERT INTO "recall_days" VALUES('test','2026-03-02','published',NULL,1,'2027-01-02 05:42:00.828817');
INSERT INTO "recall_days" VALUES('test','2026-03-03','published',NULL,1,'2027-01-02 05:42:00.828817');
CREATE TABLE recall_delays (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	days_after INTEGER NOT NULL, 
	signalled BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, signal, days_after)
);
CREATE TABLE recall_experiment_segments (
	recommender TEXT NOT NULL, 
	experiment TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	users BIGINT NOT NULL, 
	control_value DOUBLE, 
	variant_value DOUBLE, 
	difference DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	p_value DOUBLE, 
	lift DOUBLE, 
	verdict TEXT NOT NULL, 
	is_primary BOOLEAN NOT NULL, 
	control_users BIGINT NOT NULL, 
	days INTEGER NOT NULL, 
	error DOUBLE, 
	alpha DOUBLE, 
	sequential_low DOUBLE, 
	sequential_high DOUBLE, 
	detectable DOUBLE, 
	error_decay DOUBLE, 
	capped_difference DOUBLE, 
	capped_ci_low DOUBLE, 
	capped_ci_high DOUBLE, 
	planned_days INTEGER, 
	days_to_enough INTEGER, 
	cuped_difference DOUBLE, 
	cuped_ci_low DOUBLE, 
	cuped_ci_high DOUBLE, 
	variance_saved DOUBLE, 
	heterogeneity TEXT NOT NULL, 
	heterogeneity_p_value DOUBLE, 
	PRIMARY KEY (recommender, experiment, dimension, segment, variant, metric, signal, stage, provider)
);
CREATE TABLE recall_experiment_status (
	recommender TEXT NOT NULL, 
	experiment TEXT NOT NULL, 
	first_day DATE, 
	last_day DATE, 
	arms JSON, 
	users_in_two_variants BIGINT, 
	split_p_value DOUBLE, 
	notes TEXT, 
	question TEXT NOT NULL, 
	fingerprint TEXT NOT NULL, 
	updated_at DATETIME NOT NULL, 
	users_with_pre_period BIGINT, 
	any_difference_p_value DOUBLE, 
	PRIMARY KEY (recommender, experiment)
);
CREATE TABLE recall_experiments (
	recommender TEXT NOT NULL, 
	experiment TEXT NOT NULL, 
	variant TEXT NOT NULL, 
	metric TEXT NOT NULL, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	users BIGINT NOT NULL, 
	control_value DOUBLE, 
	variant_value DOUBLE, 
	difference DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	p_value DOUBLE, 
	lift DOUBLE, 
	verdict TEXT NOT NULL, 
	is_primary BOOLEAN NOT NULL, 
	control_users BIGINT NOT NULL, 
	days INTEGER NOT NULL, 
	error DOUBLE, 
	alpha DOUBLE, 
	sequential_low DOUBLE, 
	sequential_high DOUBLE, 
	detectable DOUBLE, 
	error_decay DOUBLE, 
	capped_difference DOUBLE, 
	capped_ci_low DOUBLE, 
	capped_ci_high DOUBLE, 
	planned_days INTEGER, 
	days_to_enough INTEGER, 
	cuped_difference DOUBLE, 
	cuped_ci_low DOUBLE, 
	cuped_ci_high DOUBLE, 
	variance_saved DOUBLE, 
	PRIMARY KEY (recommender, experiment, variant, metric, signal, stage, provider)
);
CREATE TABLE recall_failed_sends (
	recommender TEXT NOT NULL, 
	message_id BIGINT NOT NULL, 
	channel TEXT NOT NULL, 
	attempts INTEGER NOT NULL, 
	last_attempt_at DATETIME NOT NULL, 
	PRIMARY KEY (recommender, message_id, channel)
);
CREATE TABLE recall_forgotten (
	recommender TEXT NOT NULL, 
	hashes TEXT NOT NULL, 
	PRIMARY KEY (recommender)
);
CREATE TABLE recall_funnel (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	matches BIGINT NOT NULL, 
	seen BIGINT NOT NULL, 
	passed BIGINT NOT NULL, 
	cumulative_recall DOUBLE, 
	share_of_retrieved DOUBLE, 
	survival DOUBLE, 
	PRIMARY KEY (recommender, day, signal, provider, stage)
);
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','(all)','(all)','retrieved',0,2,1,1,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','(all)','p','retrieved',0,2,1,1,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','(all)','(all)','retrieved',0,2,1,1,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','(all)','p','retrieved',0,2,1,1,0.5,1.0,NULL);
CREATE TABLE recall_incidents (
	recommender TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	cause_id INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	log TEXT, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	lookback_days INTEGER, 
	measure TEXT, 
	since DATE NOT NULL, 
	opened_on DATE NOT NULL, 
	seen_through DATE NOT NULL, 
	resolved_on DATE, 
	resolution TEXT, 
	expected DOUBLE, 
	observed DOUBLE, 
	explanation TEXT NOT NULL, 
	notified_at DATETIME, 
	PRIMARY KEY (recommender, id)
);
CREATE TABLE recall_messages (
	recommender TEXT NOT NULL, 
	id INTEGER NOT NULL, 
	cause_id INTEGER, 
	event TEXT NOT NULL, 
	headline TEXT NOT NULL, 
	body TEXT NOT NULL, 
	delivered_to TEXT NOT NULL, 
	created_at DATETIME NOT NULL, 
	done_at DATETIME, 
	PRIMARY KEY (id)
);
CREATE TABLE recall_metrics (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	direction TEXT NOT NULL, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	covered BIGINT NOT NULL, 
	matches BIGINT NOT NULL, 
	recall DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	effective_matches DOUBLE, 
	PRIMARY KEY (recommender, day, direction, signal, stage, provider, dimension, segment)
);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','(all)','(all)','(all)',1,2,0.5,1.54133313343601807687e-03,0.998458666866564,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','(all)','locale','(unknown)',0,1,0.0,0.0,7.9345068562276255264e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','p','(all)','(all)',1,2,0.5,1.54133313343601807687e-03,0.998458666866564,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','p','locale','(unknown)',0,1,0.0,0.0,7.9345068562276255264e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','(all)','(all)','(all)',1,2,0.5,1.54133313343601807687e-03,0.998458666866564,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','(all)','locale','(unknown)',0,1,0.0,0.0,7.9345068562276255264e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','(all)','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','p','(all)','(all)',1,2,0.5,1.54133313343601807687e-03,0.998458666866564,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','p','locale','(unknown)',0,1,0.0,0.0,7.9345068562276255264e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','p','locale','en',1,1,1.0,2.06549314377237447359e-01,1.0,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','(all)','(all)','(all)',1,4,0.25,1.15201574241330373382e-03,9.89726539821122131002e-01,3.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','(all)','locale','(unknown)',0,2,0.0,0.0,7.9345068562276255264e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','(all)','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','p','(all)','(all)',1,4,0.25,1.15201574241330373382e-03,9.89726539821122131002e-01,3.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','p','locale','(unknown)',0,2,0.0,0.0,7.9345068562276255264e-01,1.0);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','p','locale','en',1,2,0.5,5.46207555288520385516e-02,0.945379244471148,1.0);
CREATE TABLE recall_misses (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	reason TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	missed BIGINT NOT NULL, 
	matches BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, signal, reason, dimension, segment)
);
INSERT INTO "recall_misses" VALUES('test','2026-03-02','(all)','user_not_served','(all)','(all)',1,2);
INSERT INTO "recall_misses" VALUES('test','2026-03-02','(all)','user_not_served','locale','(unknown)',1,1);
INSERT INTO "recall_misses" VALUES('test','2026-03-03','(all)','user_not_served','(all)','(all)',1,2);
INSERT INTO "recall_misses" VALUES('test','2026-03-03','(all)','user_not_served','locale','(unknown)',1,1);
CREATE TABLE recall_overlap (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	provider TEXT NOT NULL, 
	other_provider TEXT NOT NULL, 
	shared BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, provider, other_provider)
);
CREATE TABLE recall_population (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	matches BIGINT NOT NULL, 
	left_out BIGINT NOT NULL, 
	left_out_share DOUBLE, 
	effective_size DOUBLE, 
	PRIMARY KEY (recommender, day)
);
CREATE TABLE recall_precision (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	candidates BIGINT NOT NULL, 
	hits BIGINT NOT NULL, 
	precision DOUBLE, 
	PRIMARY KEY (recommender, day, signal, stage, provider)
);
INSERT INTO "recall_precision" VALUES('test','2026-03-02','(all)','retrieved','(all)',1,1,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-02','(all)','retrieved','p',1,1,1.0);
CREATE TABLE recall_providers (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	matches BIGINT NOT NULL, 
	covered BIGINT NOT NULL, 
	sole BIGINT NOT NULL, 
	shapley DOUBLE NOT NULL, 
	attributed BIGINT NOT NULL, 
	attributed_share DOUBLE, 
	covered_organic BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, signal, provider)
);
INSERT INTO "recall_providers" VALUES('test','2026-03-02','(all)','p',2,1,1,1.0,0,NULL,1);
INSERT INTO "recall_providers" VALUES('test','2026-03-03','(all)','p',2,1,1,1.0,0,NULL,1);
CREATE TABLE recall_recommenders (
	recommender TEXT NOT NULL, 
	settings_file TEXT NOT NULL, 
	logs JSON NOT NULL, 
	PRIMARY KEY (recommender)
);
INSERT INTO "recall_recommenders" VALUES('test','/elsewhere/recall.yaml','["25846b57f7c54edd0e4c759e", "d62b58cf2453700b0c24c379"]');
CREATE TABLE recall_request_curves (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	provider TEXT NOT NULL, 
	cutoff INTEGER NOT NULL, 
	covered BIGINT NOT NULL, 
	opportunities BIGINT NOT NULL, 
	recall DOUBLE, 
	PRIMARY KEY (recommender, day, provider, cutoff)
);
CREATE TABLE recall_requests (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	covered BIGINT NOT NULL, 
	opportunities BIGINT NOT NULL, 
	recall DOUBLE, 
	ci_low DOUBLE, 
	ci_high DOUBLE, 
	effective_size DOUBLE, 
	PRIMARY KEY (recommender, day, signal, provider)
);
CREATE TABLE recall_restatements (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	signal TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	old_covered BIGINT NOT NULL, 
	old_matches BIGINT NOT NULL, 
	new_covered BIGINT, 
	new_matches BIGINT, 
	cause TEXT NOT NULL, 
	restated_at DATETIME NOT NULL, 
	id INTEGER NOT NULL, 
	PRIMARY KEY (id)
);
CREATE TABLE recall_schema_version (
	version_num VARCHAR(32) NOT NULL, 
	CONSTRAINT recall_schema_version_pkc PRIMARY KEY (version_num)
);
INSERT INTO "recall_schema_version" VALUES('0003');
CREATE TABLE recall_series (
	recommender TEXT NOT NULL, 
	position INTEGER NOT NULL, 
	kind TEXT NOT NULL, 
	log TEXT, 
	signal TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	dimension TEXT NOT NULL, 
	segment TEXT NOT NULL, 
	lookback_days INTEGER, 
	measure TEXT, 
	history_days INTEGER NOT NULL, 
	typical_size DOUBLE, 
	detectable_in_a_day DOUBLE, 
	detectable_in_a_week DOUBLE, 
	judged TEXT NOT NULL, 
	PRIMARY KEY (recommender, position)
);
INSERT INTO "recall_series" VALUES('test',0,'recall_drop',NULL,'(all)','retrieved','(all)','(all)','(all)',NULL,NULL,2,2.0,NULL,NULL,'806f019429dd218c5dffe2a3');
INSERT INTO "recall_series" VALUES('test',1,'recall_drop',NULL,'(all)','retrieved','(all)','(all)','(all)',0,NULL,2,2.0,NULL,NULL,'806f019429dd218c5dffe2a3');
INSERT INTO "recall_series" VALUES('test',2,'recall_drop',NULL,'(all)','retrieved','p','(all)','(all)',NULL,NULL,2,2.0,NULL,NULL,'806f019429dd218c5dffe2a3');
INSERT INTO "recall_series" VALUES('test',3,'recall_drop',NULL,'(all)','retrieved','p','(all)','(all)',0,NULL,2,2.0,NULL,NULL,'806f019429dd218c5dffe2a3');
INSERT INTO "recall_series" VALUES('test',4,'volume_drop','click','(all)','retrieved','(all)','(all)','(all)',NULL,NULL,2,2.0,NULL,NULL,'806f019429dd218c5dffe2a3');
INSERT INTO "recall_series" VALUES('test',5,'volume_drop','retrieved','(all)','retrieved','(all)','(all)','(all)',NULL,NULL,2,1.0,NULL,NULL,'806f019429dd218c5dffe2a3');
INSERT INTO "recall_series" VALUES('test',6,'volume_drop','retrieved','(all)','retrieved','p','(all)','(all)',NULL,NULL,2,1.0,NULL,NULL,'806f019429dd218c5dffe2a3');
CREATE TABLE recall_units (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	kind TEXT NOT NULL, 
	stage TEXT NOT NULL, 
	signal TEXT NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT, 
	held_by TEXT, 
	held_on DATE, 
	fingerprint TEXT, 
	settings_key TEXT, 
	method INTEGER, 
	needs_through DATE, 
	sources TEXT, 
	digests TEXT, 
	covered BIGINT, 
	matches BIGINT, 
	revision INTEGER, 
	published_at DATETIME, 
	forgotten BIGINT, 
	PRIMARY KEY (recommender, day, kind, stage, signal)
);
INSERT INTO "recall_units" VALUES('test','2026-03-02','backward','retrieved','(all)','published',NULL,NULL,NULL,'82669a66f79840cf4877ef4b','e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d',2,'2026-03-02','{"matches": ["matches/b5bc7bd83bbe291f178b17a2", "aab7ebb43dc60296a58daa9a", "99d70325c24894b8e14d56fc", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/80fb9365c0cc1feb6087d910"]}], "touches": ["touches/eba5c498ffc59b81cfde63f8", "f68b4dcdbe7b99f72fe7c41a", {"2026-03-01": "1:f6b035b21f55d3e2", "2026-03-02": "1:b38c0199977f463f"}], "volumes": "volumes/063bd2d5c1cd6e8a71b34a52_items", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "80d6db97ffd8bce7b6a15cf0", "click": "7806e166070a1334d7424db5"}, "warm_up": {"click": {"2026-03-01": 2}}}','{"matches": "2:16723834345242068560", "recall_curves": "4:29722480316878370205", "recall_metrics": "6:52553557038649450501", "recall_misses": "2:11895148190834473422", "recall_providers": "1:6003425316680981709"}',1,2,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','funnel','retrieved','(all)','published',NULL,NULL,NULL,'87c32aaf13076ba2b9e48ccf','',2,'2026-03-02',NULL,'{"recall_funnel": "2:23796815981974457787"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','dataset','retrieved','(all)','published',NULL,NULL,NULL,'80929ddfe5c9937662c71691','',2,'2026-03-02',NULL,'{"recall_dataset": "2:12586863988094519656"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','retrieved','(all)','published',NULL,NULL,NULL,'1a7a1c4743aef0768cd76227','',2,'2026-03-02',NULL,'{"recall_volumes": "2:2501683526428016563"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','click','(all)','published',NULL,NULL,NULL,'675f256854d16ae6248edc0b','',2,'2026-03-02',NULL,'{"recall_volumes": "1:1183370657352773743"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','reply','(all)','published',NULL,NULL,NULL,'28e8d87d7e1d6d5c72e79c76','',2,'2026-03-02',NULL,'{"recall_volumes": "1:14321098404488023928"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','backward','retrieved','(all)','published',NULL,NULL,NULL,'30f31093f3be2843bc7870c5','e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d',2,'2026-03-03','{"matches": ["matches/86a2ffd02a670739e1efe01e", "79ea7045b1432973ec181c20", "184678a01a3da7f48ec313d8", {"785c3d926dc78692cde02150535df216b49cca19f39ec5bf": ["events/80fb9365c0cc1feb6087d910"]}], "touches": ["touches/b050361a2aba55cc4d99e88c", "e44bd8784f3065ae2acc37e0", {"2026-03-02": "1:b38c0199977f463f", "2026-03-03": "1:4d67fb5d2dcd38d5"}], "volumes": "volumes/4ea961672496fb8852ada70e_items", "signals": null, "providers": ["p"], "dimensions": ["locale"], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "fe3ff719258d24d9118b0299", "click": "c3b4b0eacc2e918d68dde90c"}, "warm_up": {"click": {"2026-03-01": 2}}}','{"matches": "2:22206284778235332947", "recall_curves": "4:23620370343726371794", "recall_metrics": "6:57583530562395985257", "recall_misses": "2:20292191486068652598", "recall_providers": "1:12323106213564581533"}',1,2,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','funnel','retrieved','(all)','published',NULL,NULL,NULL,'485f0c211d942c1baf9bdd8f','',2,'2026-03-03',NULL,'{"recall_funnel": "2:18233224512751185471"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','dataset','retrieved','(all)','published',NULL,NULL,NULL,'4c67089e3bef3ee8f84d441d','',2,'2026-03-03',NULL,'{"recall_dataset": "2:14009634373423474093"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','retrieved','(all)','published',NULL,NULL,NULL,'a16fb75532ea65b3a054665d','',2,'2026-03-03',NULL,'{"recall_volumes": "2:22087831116590495125"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','click','(all)','published',NULL,NULL,NULL,'fe6bdc03cda08501a54a3e35','',2,'2026-03-03',NULL,'{"recall_volumes": "1:15414143158843982456"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','reply','(all)','published',NULL,NULL,NULL,'a21095c4d4e0b5e8fa2c8c8e','',2,'2026-03-03',NULL,'{"recall_volumes": "1:18243431947856794646"}',NULL,NULL,1,'2027-01-02 05:42:00.828817',NULL);
INSERT INTO "recall_units" VALUES('test','2026-03-02','forward','retrieved','(all)','published',NULL,NULL,NULL,'9487c2202d44bac2dbee2bce','e1df87a0a2937387190cf85c:8c5c8374d1d034b8e9c660ab:e5309a9cbb818d91b241667d',2,'2026-03-03',NULL,'{"recall_metrics": "6:30987783036190018110", "recall_precision": "2:21116679617775643373"}',1,4,1,'2027-01-02 05:42:00.828817',NULL);
CREATE TABLE recall_volumes (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	log TEXT NOT NULL, 
	provider TEXT NOT NULL, 
	event_count BIGINT NOT NULL, 
	pairs BIGINT NOT NULL, 
	users BIGINT NOT NULL, 
	unmatched BIGINT, 
	items BIGINT, 
	deepest_rank INTEGER, 
	PRIMARY KEY (recommender, day, log, provider)
);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','click','(all)',2,2,2,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','reply','(all)',0,0,0,0,0,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','retrieved','(all)',1,1,1,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','retrieved','p',1,1,1,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','click','(all)',2,2,2,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','reply','(all)',0,0,0,0,0,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','retrieved','(all)',1,1,1,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','retrieved','p',1,1,1,NULL,1,NULL);
CREATE INDEX recall_dataset_by_user ON recall_dataset (recommender, user_id);
CREATE INDEX recall_metrics_by_series ON recall_metrics (recommender, direction, dimension, stage, signal, provider, day);
CREATE INDEX recall_volumes_by_series ON recall_volumes (recommender, log, provider, day);
CREATE INDEX recall_checks_by_day ON recall_checks (recommender, day);
CREATE INDEX recall_restatements_by_day ON recall_restatements (recommender, day);
CREATE VIEW recall_daily as -- One row for each day, signal and provider.
-- Inputs: recall_metrics
select recommender, day, signal, provider, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'backward' and stage = 'retrieved' and dimension = '(all)';
CREATE VIEW recall_forward as -- One row for each day of retrieval, signal and provider.
-- Inputs: recall_metrics
select recommender, day, signal, provider, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'forward' and stage = 'retrieved' and dimension = '(all)';
CREATE VIEW recall_segments as -- One row for each day, signal, provider and segment.
-- Inputs: recall_metrics
select recommender, day, signal, provider, dimension, segment, covered, matches, recall, ci_low, ci_high
from recall_metrics
where direction = 'backward' and stage = 'retrieved' and dimension <> '(all)';
CREATE VIEW recall_stages as -- One row for each day, signal and stage.
-- Inputs: recall_funnel, recall_precision
select
    f.recommender, f.day, f.signal, f.stage, f.position, f.matches, f.seen, f.passed,
    f.cumulative_recall, f.share_of_retrieved, f.survival, p.candidates, p.hits, p."precision"
from recall_funnel as f
left join recall_precision as p
    on p.recommender = f.recommender and p.day = f.day and p.signal = f.signal and p.stage = f.stage and p.provider = '(all)'
where f.provider = '(all)';
CREATE VIEW recall_missed as -- One row for each match that no provider covers.
-- Inputs: recall_dataset
select recommender, day, user_id, item_id, matched_at, miss_reason, item_title, item_age_days, attributes, signals
from recall_dataset
where miss_reason is not null;
CREATE VIEW recall_held as -- One row for each unit of recall that is not simply published.
-- Inputs: recall_units
select recommender, day, kind as direction, stage, signal, status, reason
from recall_units
where status <> 'published' and kind in ('backward', 'forward');
COMMIT;
