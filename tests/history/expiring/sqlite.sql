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
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',1);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',2);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',3);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',4);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',5);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',6);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',7);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',8);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',9);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:24.847927',10);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:24.847927',11);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',12);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',13);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',14);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',15);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',16);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',17);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',18);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',19);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',20);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',21);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',22);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',23);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',24);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',25);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:24.847927',26);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',27);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',28);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:24.847927',29);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:04:24.847927',30);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',31);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',32);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',33);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',34);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',35);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',36);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',37);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',38);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',39);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:38.595710',40);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:38.595710',41);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',42);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',43);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',44);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',45);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',46);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',47);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',48);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',49);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',50);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',51);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',52);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',53);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',54);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',55);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',56);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',57);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',58);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',59);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:04:38.595710',60);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',61);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',62);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',63);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',64);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',65);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',66);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',67);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',68);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',69);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:38.595710',70);
INSERT INTO "recall_checks" VALUES('test','2026-03-02','2026-03-02','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:38.595710',71);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',72);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',73);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',74);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',75);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',76);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',77);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',78);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',79);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',80);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:44.220044',81);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:44.220044',82);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',83);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',84);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',85);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',86);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',87);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',88);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',89);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',90);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',91);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',92);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',93);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',94);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',95);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',96);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',97);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',98);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',99);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',100);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:04:44.220044',101);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',102);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',103);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',104);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',105);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',106);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',107);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',108);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',109);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',110);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:44.220044',111);
INSERT INTO "recall_checks" VALUES('test','2026-03-03','2026-03-03','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:44.220044',112);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',113);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',114);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',115);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',116);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',117);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',118);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',119);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',120);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',121);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:50.226635',122);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:50.226635',123);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',124);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',125);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',126);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',127);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',128);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',129);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',130);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',131);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',132);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',133);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',134);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',135);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',136);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',137);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',138);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',139);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',140);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',141);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:04:50.226635',142);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',143);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',144);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',145);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',146);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',147);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',148);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',149);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',150);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',151);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:50.226635',152);
INSERT INTO "recall_checks" VALUES('test','2026-03-04','2026-03-04','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:50.226635',153);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',154);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',155);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',156);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',157);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',158);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',159);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',160);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',161);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',162);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:56.069202',163);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:04:56.069202',164);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',165);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',166);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',167);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',168);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',169);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',170);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',171);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',172);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',173);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',174);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',175);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',176);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',177);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',178);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',179);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',180);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',181);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',182);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:04:56.069202',183);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',184);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',185);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',186);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',187);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',188);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',189);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',190);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',191);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',192);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:04:56.069202',193);
INSERT INTO "recall_checks" VALUES('test','2026-03-05','2026-03-05','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:04:56.069202',194);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',195);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',196);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',197);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',198);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',199);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',200);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',201);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',202);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',203);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:05:01.011167',204);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:05:01.011167',205);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',206);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',207);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',208);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',209);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',210);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',211);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',212);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',213);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',214);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',215);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',216);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',217);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',218);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',219);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',220);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',221);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',222);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',223);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:05:01.011167',224);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',225);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',226);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',227);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',228);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',229);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',230);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',231);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',232);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',233);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:01.011167',234);
INSERT INTO "recall_checks" VALUES('test','2026-03-06','2026-03-06','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:01.011167',235);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',236);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',237);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',238);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',239);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',240);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',241);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',242);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',243);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',244);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:05:06.091452',245);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:05:06.091452',246);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',247);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',248);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',249);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',250);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',251);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',252);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',253);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',254);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',255);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',256);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',257);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',258);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',259);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',260);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',261);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',262);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',263);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',264);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:05:06.091452',265);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',266);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',267);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',268);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',269);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',270);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',271);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',272);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',273);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',274);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:06.091452',275);
INSERT INTO "recall_checks" VALUES('test','2026-03-07','2026-03-07','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:06.091452',276);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','every profiled event is counted','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',277);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','ids are spelt alike in every log','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',278);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','every provider and log shares ids with the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',279);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','user ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',280);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','item ids correspond between the logs','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',281);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','ids correspond on a small day','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',282);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','few matches only tie with a retrieval','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',283);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','no user has a fifth of the matches','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',284);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','inputs','most retrievals of a match come before it','warn',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',285);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_dataset','a pair has one row a day','block',1,'0 of 48 rows unexpected','2027-01-02 05:05:10.378390',286);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_dataset','every row has its ids, time and event type','block',1,'0 of 48 rows unexpected','2027-01-02 05:05:10.378390',287);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_dataset','there is a row for each match','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',288);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_dataset','covered rows agree with recall_metrics','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',289);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',290);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',291);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',292);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',293);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',294);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',295);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',296);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',297);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',298);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',299);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_funnel','passed is at most seen','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',300);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_funnel','seen is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',301);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_funnel','survival is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',302);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_providers','Shapley credit sums to the overall covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',303);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_providers','credit lies between sole and covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',304);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_misses','every miss has one reason','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',305);
INSERT INTO "recall_checks" VALUES('test','2026-03-09','2026-03-09','recall_curves','a curve rises, and ends at most at recall','block',1,'0 of 4 rows unexpected','2027-01-02 05:05:10.378390',306);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','keys are unique','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',307);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','covered is at most matches','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',308);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','recall is between 0 and 1','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',309);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','recall lies within its interval','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',310);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','no provider is above (all)','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',311);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','segments'' matches sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',312);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','segments'' covered sum to the total','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',313);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','every match is counted once','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',314);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','changed files do not halve matches','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',315);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_metrics','changed files do not halve covered','block',1,'0 of 1 rows unexpected','2027-01-02 05:05:10.378390',316);
INSERT INTO "recall_checks" VALUES('test','2026-03-08','2026-03-08','recall_precision','hits are at most candidates','block',1,'0 of 2 rows unexpected','2027-01-02 05:05:10.378390',317);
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
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-02','lookback','(all)',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-03','lookback','(all)',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','(all)',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-04','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-05','lookback','(all)',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','(all)',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-06','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-07','lookback','(all)',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-08','lookback','(all)',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','p',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','p',1,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','(all)',0,24,48,0.5);
INSERT INTO "recall_curves" VALUES('test','2026-03-09','lookback','(all)',1,24,48,0.5);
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
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u2','b2','2026-03-02 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u14','a2','2026-03-02 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u16','b2','2026-03-02 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u23','a2','2026-03-02 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u16','a2','2026-03-02 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u23','b2','2026-03-02 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u2','a2','2026-03-02 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u14','b2','2026-03-02 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u0','a2','2026-03-02 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u11','b2','2026-03-02 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u7','a2','2026-03-02 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u10','b2','2026-03-02 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u7','b2','2026-03-02 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u10','a2','2026-03-02 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u0','b2','2026-03-02 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u11','a2','2026-03-02 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u5','a2','2026-03-02 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u6','b2','2026-03-02 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u9','a2','2026-03-02 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u12','a2','2026-03-02 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u17','a2','2026-03-02 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u18','b2','2026-03-02 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u19','a2','2026-03-02 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u15','b2','2026-03-02 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u21','b2','2026-03-02 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u22','b2','2026-03-02 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u15','a2','2026-03-02 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u21','a2','2026-03-02 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u22','a2','2026-03-02 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u5','b2','2026-03-02 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u6','a2','2026-03-02 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u9','b2','2026-03-02 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u12','b2','2026-03-02 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u17','b2','2026-03-02 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u18','a2','2026-03-02 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u19','b2','2026-03-02 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u1','b2','2026-03-02 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u3','b2','2026-03-02 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u4','b2','2026-03-02 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u8','b2','2026-03-02 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u13','b2','2026-03-02 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u20','b2','2026-03-02 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u20','a2','2026-03-02 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u1','a2','2026-03-02 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u3','a2','2026-03-02 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u4','a2','2026-03-02 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u8','a2','2026-03-02 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-02','u13','a2','2026-03-02 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u2','a3','2026-03-03 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u7','b3','2026-03-03 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u0','b3','2026-03-03 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u16','a3','2026-03-03 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u11','b3','2026-03-03 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u23','a3','2026-03-03 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u10','b3','2026-03-03 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u14','a3','2026-03-03 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u11','a3','2026-03-03 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u23','b3','2026-03-03 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u10','a3','2026-03-03 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u14','b3','2026-03-03 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u2','b3','2026-03-03 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u7','a3','2026-03-03 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u0','a3','2026-03-03 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u16','b3','2026-03-03 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u6','a3','2026-03-03 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u18','a3','2026-03-03 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u15','a3','2026-03-03 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u21','a3','2026-03-03 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u22','a3','2026-03-03 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u1','b3','2026-03-03 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u3','b3','2026-03-03 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u4','b3','2026-03-03 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u8','b3','2026-03-03 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u13','b3','2026-03-03 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u5','a3','2026-03-03 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u9','a3','2026-03-03 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u12','a3','2026-03-03 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u17','a3','2026-03-03 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u19','a3','2026-03-03 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u20','b3','2026-03-03 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u1','a3','2026-03-03 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u3','a3','2026-03-03 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u4','a3','2026-03-03 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u8','a3','2026-03-03 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u13','a3','2026-03-03 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u5','b3','2026-03-03 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u9','b3','2026-03-03 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u12','b3','2026-03-03 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u17','b3','2026-03-03 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u19','b3','2026-03-03 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u20','a3','2026-03-03 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u6','b3','2026-03-03 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u18','b3','2026-03-03 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u15','b3','2026-03-03 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u21','b3','2026-03-03 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-03','u22','b3','2026-03-03 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u11','a4','2026-03-04 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u16','b4','2026-03-04 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u2','b4','2026-03-04 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u10','a4','2026-03-04 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u7','a4','2026-03-04 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u14','b4','2026-03-04 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u0','a4','2026-03-04 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u23','b4','2026-03-04 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u2','a4','2026-03-04 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u10','b4','2026-03-04 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u11','b4','2026-03-04 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u16','a4','2026-03-04 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u0','b4','2026-03-04 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u23','a4','2026-03-04 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u7','b4','2026-03-04 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u14','a4','2026-03-04 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u1','a4','2026-03-04 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u3','a4','2026-03-04 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u4','a4','2026-03-04 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u8','a4','2026-03-04 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u13','a4','2026-03-04 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u15','b4','2026-03-04 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u21','b4','2026-03-04 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u22','b4','2026-03-04 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u6','b4','2026-03-04 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u18','b4','2026-03-04 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u20','a4','2026-03-04 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u5','b4','2026-03-04 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u9','b4','2026-03-04 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u12','b4','2026-03-04 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u17','b4','2026-03-04 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u19','b4','2026-03-04 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u6','a4','2026-03-04 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u18','a4','2026-03-04 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u20','b4','2026-03-04 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u1','b4','2026-03-04 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u3','b4','2026-03-04 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u4','b4','2026-03-04 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u8','b4','2026-03-04 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u13','b4','2026-03-04 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u15','a4','2026-03-04 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u21','a4','2026-03-04 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u22','a4','2026-03-04 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u5','a4','2026-03-04 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u9','a4','2026-03-04 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u12','a4','2026-03-04 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u17','a4','2026-03-04 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-04','u19','a4','2026-03-04 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u10','b5','2026-03-05 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u5','a5','2026-03-05 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u9','a5','2026-03-05 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u11','b5','2026-03-05 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u12','a5','2026-03-05 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u17','a5','2026-03-05 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u19','a5','2026-03-05 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u0','b5','2026-03-05 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u6','a5','2026-03-05 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u18','a5','2026-03-05 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u7','b5','2026-03-05 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u15','a5','2026-03-05 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u21','a5','2026-03-05 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u22','a5','2026-03-05 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u16','b5','2026-03-05 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u2','b5','2026-03-05 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u1','a5','2026-03-05 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u3','a5','2026-03-05 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u4','a5','2026-03-05 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u8','a5','2026-03-05 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u13','a5','2026-03-05 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u14','b5','2026-03-05 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u20','a5','2026-03-05 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u23','b5','2026-03-05 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u20','b5','2026-03-05 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u23','a5','2026-03-05 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u1','b5','2026-03-05 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u3','b5','2026-03-05 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u4','b5','2026-03-05 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u8','b5','2026-03-05 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u13','b5','2026-03-05 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u14','a5','2026-03-05 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u2','a5','2026-03-05 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u16','a5','2026-03-05 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u7','a5','2026-03-05 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u15','b5','2026-03-05 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u21','b5','2026-03-05 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u22','b5','2026-03-05 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u0','a5','2026-03-05 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u6','b5','2026-03-05 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u18','b5','2026-03-05 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u5','b5','2026-03-05 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u9','b5','2026-03-05 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u11','a5','2026-03-05 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u12','b5','2026-03-05 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u17','b5','2026-03-05 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u19','b5','2026-03-05 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-05','u10','a5','2026-03-05 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u11','b6','2026-03-06 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u23','a6','2026-03-06 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u10','b6','2026-03-06 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u14','a6','2026-03-06 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u2','a6','2026-03-06 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u7','b6','2026-03-06 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u0','b6','2026-03-06 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u16','a6','2026-03-06 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u2','b6','2026-03-06 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u7','a6','2026-03-06 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u0','a6','2026-03-06 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u16','b6','2026-03-06 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u11','a6','2026-03-06 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u23','b6','2026-03-06 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u10','a6','2026-03-06 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u14','b6','2026-03-06 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u1','b6','2026-03-06 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u3','b6','2026-03-06 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u4','b6','2026-03-06 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u8','b6','2026-03-06 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u13','b6','2026-03-06 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u5','a6','2026-03-06 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u9','a6','2026-03-06 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u12','a6','2026-03-06 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u17','a6','2026-03-06 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u19','a6','2026-03-06 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u20','b6','2026-03-06 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u6','a6','2026-03-06 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u18','a6','2026-03-06 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u15','a6','2026-03-06 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u21','a6','2026-03-06 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u22','a6','2026-03-06 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u6','b6','2026-03-06 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u18','b6','2026-03-06 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u15','b6','2026-03-06 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u21','b6','2026-03-06 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u22','b6','2026-03-06 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u1','a6','2026-03-06 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u3','a6','2026-03-06 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u4','a6','2026-03-06 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u8','a6','2026-03-06 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u13','a6','2026-03-06 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u5','b6','2026-03-06 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u9','b6','2026-03-06 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u12','b6','2026-03-06 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u17','b6','2026-03-06 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u19','b6','2026-03-06 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-06','u20','a6','2026-03-06 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u5','a7','2026-03-07 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u9','a7','2026-03-07 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u12','a7','2026-03-07 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u16','b7','2026-03-07 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u17','a7','2026-03-07 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u19','a7','2026-03-07 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u2','b7','2026-03-07 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u14','b7','2026-03-07 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u15','a7','2026-03-07 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u21','a7','2026-03-07 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u22','a7','2026-03-07 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u6','a7','2026-03-07 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u18','a7','2026-03-07 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u23','b7','2026-03-07 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u10','b7','2026-03-07 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u11','b7','2026-03-07 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u0','b7','2026-03-07 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u20','a7','2026-03-07 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u1','a7','2026-03-07 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u3','a7','2026-03-07 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u4','a7','2026-03-07 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u7','b7','2026-03-07 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u8','a7','2026-03-07 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u13','a7','2026-03-07 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u14','a7','2026-03-07 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u15','b7','2026-03-07 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u21','b7','2026-03-07 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u22','b7','2026-03-07 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u6','b7','2026-03-07 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u18','b7','2026-03-07 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u23','a7','2026-03-07 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u5','b7','2026-03-07 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u9','b7','2026-03-07 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u12','b7','2026-03-07 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u16','a7','2026-03-07 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u17','b7','2026-03-07 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u19','b7','2026-03-07 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u2','a7','2026-03-07 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u0','a7','2026-03-07 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u20','b7','2026-03-07 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u1','b7','2026-03-07 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u3','b7','2026-03-07 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u4','b7','2026-03-07 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u7','a7','2026-03-07 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u8','b7','2026-03-07 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u13','b7','2026-03-07 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u10','a7','2026-03-07 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-07','u11','a7','2026-03-07 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u6','b8','2026-03-08 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u10','a8','2026-03-08 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u18','b8','2026-03-08 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u11','a8','2026-03-08 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u15','b8','2026-03-08 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u21','b8','2026-03-08 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u22','b8','2026-03-08 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u0','a8','2026-03-08 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u5','b8','2026-03-08 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u7','a8','2026-03-08 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u9','b8','2026-03-08 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u12','b8','2026-03-08 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u17','b8','2026-03-08 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u19','b8','2026-03-08 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u1','b8','2026-03-08 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u3','b8','2026-03-08 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u4','b8','2026-03-08 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u8','b8','2026-03-08 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u13','b8','2026-03-08 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u16','a8','2026-03-08 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u2','a8','2026-03-08 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u20','b8','2026-03-08 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u14','a8','2026-03-08 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u23','a8','2026-03-08 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u2','b8','2026-03-08 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u20','a8','2026-03-08 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u1','a8','2026-03-08 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u3','a8','2026-03-08 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u4','a8','2026-03-08 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u8','a8','2026-03-08 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u13','a8','2026-03-08 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u16','b8','2026-03-08 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u23','b8','2026-03-08 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u14','b8','2026-03-08 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u11','b8','2026-03-08 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u15','a8','2026-03-08 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u21','a8','2026-03-08 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u22','a8','2026-03-08 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u6','a8','2026-03-08 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u10','b8','2026-03-08 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u18','a8','2026-03-08 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u5','a8','2026-03-08 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u7','b8','2026-03-08 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u9','a8','2026-03-08 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u12','a8','2026-03-08 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u17','a8','2026-03-08 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u19','a8','2026-03-08 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-08','u0','b8','2026-03-08 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u0','b9','2026-03-09 00:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u10','a9','2026-03-09 10:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u7','b9','2026-03-09 07:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u11','a9','2026-03-09 11:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u0','a9','2026-03-09 00:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u10','b9','2026-03-09 10:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u7','a9','2026-03-09 07:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u11','b9','2026-03-09 11:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u14','b9','2026-03-09 14:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u16','a9','2026-03-09 16:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u2','a9','2026-03-09 02:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u23','b9','2026-03-09 23:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u14','a9','2026-03-09 14:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u16','b9','2026-03-09 16:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u2','b9','2026-03-09 02:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u23','a9','2026-03-09 23:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u20','a9','2026-03-09 20:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u1','a9','2026-03-09 01:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u3','a9','2026-03-09 03:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u4','a9','2026-03-09 04:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u8','a9','2026-03-09 08:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u13','a9','2026-03-09 13:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u20','b9','2026-03-09 20:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u1','b9','2026-03-09 01:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u3','b9','2026-03-09 03:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u4','b9','2026-03-09 04:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u8','b9','2026-03-09 08:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u13','b9','2026-03-09 13:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u5','b9','2026-03-09 05:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u9','b9','2026-03-09 09:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u12','b9','2026-03-09 12:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u15','a9','2026-03-09 15:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u17','b9','2026-03-09 17:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u19','b9','2026-03-09 19:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u21','a9','2026-03-09 21:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u22','a9','2026-03-09 22:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u6','a9','2026-03-09 06:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u18','a9','2026-03-09 18:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u5','a9','2026-03-09 05:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u9','a9','2026-03-09 09:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u12','a9','2026-03-09 12:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u15','b9','2026-03-09 15:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u17','a9','2026-03-09 17:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u19','a9','2026-03-09 19:30:00.000000','["click"]','["p"]','[]','{}','{}',NULL,NULL,NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u21','b9','2026-03-09 21:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u22','b9','2026-03-09 22:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u6','b9','2026-03-09 06:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
INSERT INTO "recall_dataset" VALUES('test','2026-03-09','u18','b9','2026-03-09 18:30:00.000000','["click"]','[]','[]','{}','{}',NULL,'item_not_in_pool',NULL,NULL);
CREATE TABLE recall_days (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	status TEXT NOT NULL, 
	reason TEXT, 
	revision INTEGER, 
	published_at DATETIME, 
	PRIMARY KEY (recommender, day)
);
INSERT INTO "recall_days" VALUES('test','2026-03-02','published',NULL,1,'2027-01-02 05:04:24.847927');
INSERT INTO "recall_days" VALUES('test','2026-03-03','published',NULL,1,'2027-01-02 05:04:38.595710');
INSERT INTO "recall_days" VALUES('test','2026-03-04','published',NULL,1,'2027-01-02 05:04:44.220044');
INSERT INTO "recall_days" VALUES('test','2026-03-05','published',NULL,1,'2027-01-02 05:04:50.226635');
INSERT INTO "recall_days" VALUES('test','2026-03-06','published',NULL,1,'2027-01-02 05:04:56.069202');
INSERT INTO "recall_days" VALUES('test','2026-03-07','published',NULL,1,'2027-01-02 05:05:01.011167');
INSERT INTO "recall_days" VALUES('test','2026-03-08','published',NULL,1,'2027-01-02 05:05:06.091452');
INSERT INTO "recall_days" VALUES('test','2026-03-09','published',NULL,1,'2027-01-02 05:05:10.378390');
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
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-02','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-03','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-04','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-04','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-05','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-05','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-06','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-06','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-07','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-07','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-08','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-08','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-09','(all)','(all)','retrieved',0,48,24,24,0.5,1.0,NULL);
INSERT INTO "recall_funnel" VALUES('test','2026-03-09','(all)','p','retrieved',0,48,24,24,0.5,1.0,NULL);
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
	PRIMARY KEY (recommender, day, direction, signal, stage, provider, dimension, segment)
);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','p','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-02','forward','(all)','retrieved','(all)','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','(all)','retrieved','p','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-03','forward','(all)','retrieved','(all)','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','(all)','retrieved','p','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-04','forward','(all)','retrieved','(all)','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','(all)','retrieved','p','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-05','forward','(all)','retrieved','(all)','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','(all)','retrieved','p','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-06','forward','(all)','retrieved','(all)','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','(all)','retrieved','p','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-07','forward','(all)','retrieved','(all)','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','backward','(all)','retrieved','p','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-09','backward','(all)','retrieved','(all)','(all)','(all)',24,48,0.5,3.14274258195733624532e-01,6.85725741804266375467e-01);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','forward','(all)','retrieved','p','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
INSERT INTO "recall_metrics" VALUES('test','2026-03-08','forward','(all)','retrieved','(all)','(all)','(all)',24,96,0.25,1.199936622859500146e-01,0.44899444005154);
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
INSERT INTO "recall_misses" VALUES('test','2026-03-02','(all)','item_not_in_pool','(all)','(all)',24,48);
INSERT INTO "recall_misses" VALUES('test','2026-03-03','(all)','item_not_in_pool','(all)','(all)',24,48);
INSERT INTO "recall_misses" VALUES('test','2026-03-04','(all)','item_not_in_pool','(all)','(all)',24,48);
INSERT INTO "recall_misses" VALUES('test','2026-03-05','(all)','item_not_in_pool','(all)','(all)',24,48);
INSERT INTO "recall_misses" VALUES('test','2026-03-06','(all)','item_not_in_pool','(all)','(all)',24,48);
INSERT INTO "recall_misses" VALUES('test','2026-03-07','(all)','item_not_in_pool','(all)','(all)',24,48);
INSERT INTO "recall_misses" VALUES('test','2026-03-08','(all)','item_not_in_pool','(all)','(all)',24,48);
INSERT INTO "recall_misses" VALUES('test','2026-03-09','(all)','item_not_in_pool','(all)','(all)',24,48);
CREATE TABLE recall_overlap (
	recommender TEXT NOT NULL, 
	day DATE NOT NULL, 
	provider TEXT NOT NULL, 
	other_provider TEXT NOT NULL, 
	shared BIGINT NOT NULL, 
	PRIMARY KEY (recommender, day, provider, other_provider)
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
INSERT INTO "recall_precision" VALUES('test','2026-03-02','(all)','retrieved','p',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-02','(all)','retrieved','(all)',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-03','(all)','retrieved','p',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-03','(all)','retrieved','(all)',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-04','(all)','retrieved','(all)',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-04','(all)','retrieved','p',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-05','(all)','retrieved','(all)',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-05','(all)','retrieved','p',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-06','(all)','retrieved','(all)',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-06','(all)','retrieved','p',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-07','(all)','retrieved','(all)',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-07','(all)','retrieved','p',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-08','(all)','retrieved','(all)',24,24,1.0);
INSERT INTO "recall_precision" VALUES('test','2026-03-08','(all)','retrieved','p',24,24,1.0);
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
INSERT INTO "recall_providers" VALUES('test','2026-03-02','(all)','p',48,24,24,24.0,0,NULL,24);
INSERT INTO "recall_providers" VALUES('test','2026-03-03','(all)','p',48,24,24,24.0,0,NULL,24);
INSERT INTO "recall_providers" VALUES('test','2026-03-04','(all)','p',48,24,24,24.0,0,NULL,24);
INSERT INTO "recall_providers" VALUES('test','2026-03-05','(all)','p',48,24,24,24.0,0,NULL,24);
INSERT INTO "recall_providers" VALUES('test','2026-03-06','(all)','p',48,24,24,24.0,0,NULL,24);
INSERT INTO "recall_providers" VALUES('test','2026-03-07','(all)','p',48,24,24,24.0,0,NULL,24);
INSERT INTO "recall_providers" VALUES('test','2026-03-08','(all)','p',48,24,24,24.0,0,NULL,24);
INSERT INTO "recall_providers" VALUES('test','2026-03-09','(all)','p',48,24,24,24.0,0,NULL,24);
CREATE TABLE recall_recommenders (
	recommender TEXT NOT NULL, 
	settings_file TEXT NOT NULL, 
	logs JSON NOT NULL, 
	PRIMARY KEY (recommender)
);
INSERT INTO "recall_recommenders" VALUES('test','/elsewhere/recall.yaml','["9008f20bca29daee0152b9de", "96647be0ac837d1fbddf1099"]');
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
INSERT INTO "recall_schema_version" VALUES('0002');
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
	history_days INTEGER NOT NULL, 
	typical_size DOUBLE, 
	detectable_in_a_day DOUBLE, 
	detectable_in_a_week DOUBLE, 
	judged TEXT NOT NULL, 
	PRIMARY KEY (recommender, position)
);
INSERT INTO "recall_series" VALUES('test',0,'recall_drop',NULL,'(all)','retrieved','(all)','(all)','(all)',NULL,8,48.0,NULL,NULL,'3a84f09a457e4171e5e24387');
INSERT INTO "recall_series" VALUES('test',1,'recall_drop',NULL,'(all)','retrieved','(all)','(all)','(all)',0,8,48.0,NULL,NULL,'3a84f09a457e4171e5e24387');
INSERT INTO "recall_series" VALUES('test',2,'recall_drop',NULL,'(all)','retrieved','p','(all)','(all)',NULL,8,48.0,NULL,NULL,'3a84f09a457e4171e5e24387');
INSERT INTO "recall_series" VALUES('test',3,'recall_drop',NULL,'(all)','retrieved','p','(all)','(all)',0,8,48.0,NULL,NULL,'3a84f09a457e4171e5e24387');
INSERT INTO "recall_series" VALUES('test',4,'volume_drop','click','(all)','retrieved','(all)','(all)','(all)',NULL,8,48.0,NULL,NULL,'3a84f09a457e4171e5e24387');
INSERT INTO "recall_series" VALUES('test',5,'volume_drop','retrieved','(all)','retrieved','(all)','(all)','(all)',NULL,8,24.0,NULL,NULL,'3a84f09a457e4171e5e24387');
INSERT INTO "recall_series" VALUES('test',6,'volume_drop','retrieved','(all)','retrieved','p','(all)','(all)',NULL,8,24.0,NULL,NULL,'3a84f09a457e4171e5e24387');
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
	PRIMARY KEY (recommender, day, kind, stage, signal)
);
INSERT INTO "recall_units" VALUES('test','2026-03-02','backward','retrieved','(all)','published',NULL,NULL,NULL,'fe3aa916b6156d9b6d3971a4','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-02','{"matches": ["matches/0c8959bcdd3de8ea570e3643", "e72a778cdbe1c21b275e032f", "9accf9eb4851a2851e8c84a4", {}], "touches": ["touches/164fde96827ec0611f3b6866", "c69880f70b1c5a208686c202", {"2026-03-01": "24:a0662f405cc061f17", "2026-03-02": "24:a47b630139dc24587"}], "volumes": "volumes/51562358cc51b9bff68e5927_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "d060a8f547139978bd2d60cf", "click": "6f6f598d3818b569b7bc79d7"}, "warm_up": {"click": {"2026-03-01": 48}}}','{"matches": "48:425753908844832163766", "recall_curves": "4:30365690010038016739", "recall_metrics": "2:6924377319566617568", "recall_misses": "1:15027788808479808345", "recall_providers": "1:3610020495234291995"}',24,48,1,'2027-01-02 05:04:24.847927');
INSERT INTO "recall_units" VALUES('test','2026-03-02','funnel','retrieved','(all)','published',NULL,NULL,NULL,'7dfcdf3b6f67cebb76b34de3','',1,'2026-03-02',NULL,'{"recall_funnel": "2:28000449176455238379"}',NULL,NULL,1,'2027-01-02 05:04:24.847927');
INSERT INTO "recall_units" VALUES('test','2026-03-02','dataset','retrieved','(all)','published',NULL,NULL,NULL,'a13e0b548ae6a1c6776c24b8','',1,'2026-03-02',NULL,'{"recall_dataset": "48:374156205645268793065"}',NULL,NULL,1,'2027-01-02 05:04:24.847927');
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','retrieved','(all)','published',NULL,NULL,NULL,'f75bc2efa3e3910e5e824584','',1,'2026-03-02',NULL,'{"recall_volumes": "2:24803090384005870623"}',NULL,NULL,1,'2027-01-02 05:04:24.847927');
INSERT INTO "recall_units" VALUES('test','2026-03-02','volume','click','(all)','published',NULL,NULL,NULL,'ad8fe9617e60af2eae8ba7f9','',1,'2026-03-02',NULL,'{"recall_volumes": "1:15291132707431016314"}',NULL,NULL,1,'2027-01-02 05:04:24.847927');
INSERT INTO "recall_units" VALUES('test','2026-03-03','backward','retrieved','(all)','published',NULL,NULL,NULL,'0ddda1accac22a6b08100bd1','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-03','{"matches": ["matches/73732783e0ef6a4b3710b4ba", "307e4c0cfb753d602f157b21", "166fe5e43e0375ad9afd4ffa", {}], "touches": ["touches/fafc6f71c0061ac7a0a5b22f", "edd4fc340d6ba4e253b6022b", {"2026-03-02": "24:a47b630139dc24587", "2026-03-03": "24:e215286547c2ba8ce"}], "volumes": "volumes/765a46fc549216c30734134c_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "22ec2d1182c6b499f2940540", "click": "7e1859ce22abf945dd9be9c6"}, "warm_up": {"click": {"2026-03-01": 48}}}','{"matches": "48:429225756397692402999", "recall_curves": "4:21344834683836594666", "recall_metrics": "2:30429638809285279606", "recall_misses": "1:9445636223266846897", "recall_providers": "1:15398193444206553756"}',24,48,1,'2027-01-02 05:04:38.595710');
INSERT INTO "recall_units" VALUES('test','2026-03-03','funnel','retrieved','(all)','published',NULL,NULL,NULL,'90eeaa35758bdf720edcb1bb','',1,'2026-03-03',NULL,'{"recall_funnel": "2:11101123928588213285"}',NULL,NULL,1,'2027-01-02 05:04:38.595710');
INSERT INTO "recall_units" VALUES('test','2026-03-03','dataset','retrieved','(all)','published',NULL,NULL,NULL,'723459ff008bf0eca7f0fbb6','',1,'2026-03-03',NULL,'{"recall_dataset": "48:490032879176095342866"}',NULL,NULL,1,'2027-01-02 05:04:38.595710');
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','retrieved','(all)','published',NULL,NULL,NULL,'0914b259773bd96c315b36eb','',1,'2026-03-03',NULL,'{"recall_volumes": "2:15926874045723711602"}',NULL,NULL,1,'2027-01-02 05:04:38.595710');
INSERT INTO "recall_units" VALUES('test','2026-03-03','volume','click','(all)','published',NULL,NULL,NULL,'5fcc046ad087130079b1f9b6','',1,'2026-03-03',NULL,'{"recall_volumes": "1:9207177633981057078"}',NULL,NULL,1,'2027-01-02 05:04:38.595710');
INSERT INTO "recall_units" VALUES('test','2026-03-02','forward','retrieved','(all)','published',NULL,NULL,NULL,'6cd89fcc136f57a43a7f92d2','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-03',NULL,'{"recall_metrics": "2:13028595530959240010", "recall_precision": "2:7298245463719476987"}',24,96,1,'2027-01-02 05:04:38.595710');
INSERT INTO "recall_units" VALUES('test','2026-03-04','backward','retrieved','(all)','published',NULL,NULL,NULL,'0fc1ed2440a875f417387a7a','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-04','{"matches": ["matches/82c6abddc6fccf2cb26845ae", "d8c28d4747c14dc5ea88d8fe", "07cd5cafafc8af127e91240e", {}], "touches": ["touches/fd73cff0d0f5913f9b11e2bc", "39c9853efc99a4952913639e", {"2026-03-03": "24:e215286547c2ba8ce", "2026-03-04": "24:a0f95eb0fe53c3fa7"}], "volumes": "volumes/76377b9f8217707e149e30eb_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "fc868fdf3c2b8e22d7d555ba", "click": "73551193d666cd60f90a6b9a"}, "warm_up": {"click": {"2026-03-01": 48}}}','{"matches": "48:453966023038879186417", "recall_curves": "4:36644916471259701510", "recall_metrics": "2:33531108843433837465", "recall_misses": "1:8956119918077491633", "recall_providers": "1:11570772546887310507"}',24,48,1,'2027-01-02 05:04:44.220044');
INSERT INTO "recall_units" VALUES('test','2026-03-04','funnel','retrieved','(all)','published',NULL,NULL,NULL,'a59b0797cc4f9eab2244ad18','',1,'2026-03-04',NULL,'{"recall_funnel": "2:10711760478815405393"}',NULL,NULL,1,'2027-01-02 05:04:44.220044');
INSERT INTO "recall_units" VALUES('test','2026-03-04','dataset','retrieved','(all)','published',NULL,NULL,NULL,'184143fba61950ca8cb2ad64','',1,'2026-03-04',NULL,'{"recall_dataset": "48:455236847570134293911"}',NULL,NULL,1,'2027-01-02 05:04:44.220044');
INSERT INTO "recall_units" VALUES('test','2026-03-04','volume','retrieved','(all)','published',NULL,NULL,NULL,'a6273ac52fab113bc1e8d07e','',1,'2026-03-04',NULL,'{"recall_volumes": "2:31944675138873312696"}',NULL,NULL,1,'2027-01-02 05:04:44.220044');
INSERT INTO "recall_units" VALUES('test','2026-03-04','volume','click','(all)','published',NULL,NULL,NULL,'76a1c833c83f1fd49a63fc7b','',1,'2026-03-04',NULL,'{"recall_volumes": "1:6550928303112477928"}',NULL,NULL,1,'2027-01-02 05:04:44.220044');
INSERT INTO "recall_units" VALUES('test','2026-03-03','forward','retrieved','(all)','published',NULL,NULL,NULL,'798787a1120a1fe06e723d59','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-04',NULL,'{"recall_metrics": "2:19839524512312559818", "recall_precision": "2:22541723990704214550"}',24,96,1,'2027-01-02 05:04:44.220044');
INSERT INTO "recall_units" VALUES('test','2026-03-05','backward','retrieved','(all)','published',NULL,NULL,NULL,'fd0ec002edd54fb1e15f9d26','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-05','{"matches": ["matches/5487d43feeb7bc04864f0296", "8cac7b80ca92d4f29d7d6e4c", "8c62cf6e2b8fb1e06b749bc0", {}], "touches": ["touches/379f1f8650981e0cfab50495", "b7e5db28536048056bc0ae58", {"2026-03-04": "24:a0f95eb0fe53c3fa7", "2026-03-05": "24:d273cec75fe4985d5"}], "volumes": "volumes/0856fbeea215c3a78d613006_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "13319f0ac84461b698211a62", "click": "a705bd79243e89d51b7144bb"}, "warm_up": {"click": {"2026-03-01": 48}}}','{"matches": "48:413261242654250466423", "recall_curves": "4:40880644631881921536", "recall_metrics": "2:16840081056264351086", "recall_misses": "1:311150821632974092", "recall_providers": "1:6648362639617849027"}',24,48,1,'2027-01-02 05:04:50.226635');
INSERT INTO "recall_units" VALUES('test','2026-03-05','funnel','retrieved','(all)','published',NULL,NULL,NULL,'f3804870b600fd6e2be5ba9d','',1,'2026-03-05',NULL,'{"recall_funnel": "2:31087266359653471781"}',NULL,NULL,1,'2027-01-02 05:04:50.226635');
INSERT INTO "recall_units" VALUES('test','2026-03-05','dataset','retrieved','(all)','published',NULL,NULL,NULL,'e4d1cc2fd19b021679ae83a8','',1,'2026-03-05',NULL,'{"recall_dataset": "48:408065905344888792300"}',NULL,NULL,1,'2027-01-02 05:04:50.226635');
INSERT INTO "recall_units" VALUES('test','2026-03-05','volume','retrieved','(all)','published',NULL,NULL,NULL,'6a7707f56fab72bc7642e076','',1,'2026-03-05',NULL,'{"recall_volumes": "2:25419784634013553139"}',NULL,NULL,1,'2027-01-02 05:04:50.226635');
INSERT INTO "recall_units" VALUES('test','2026-03-05','volume','click','(all)','published',NULL,NULL,NULL,'42a3f4d9baa6f0aa7088d297','',1,'2026-03-05',NULL,'{"recall_volumes": "1:5927709730723524064"}',NULL,NULL,1,'2027-01-02 05:04:50.226635');
INSERT INTO "recall_units" VALUES('test','2026-03-04','forward','retrieved','(all)','published',NULL,NULL,NULL,'939cdca22e7dc3dbad192c16','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-05',NULL,'{"recall_metrics": "2:22242783166971076691", "recall_precision": "2:11187093489817093660"}',24,96,1,'2027-01-02 05:04:50.226635');
INSERT INTO "recall_units" VALUES('test','2026-03-06','backward','retrieved','(all)','published',NULL,NULL,NULL,'6efd8c594401300ce3ac3e0a','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-06','{"matches": ["matches/2395e8d37bf4a82ee003ee8d", "15394e38c79a83d24051b4a6", "b0afacdbad3756d8bdabed30", {}], "touches": ["touches/8f83d009e98236b161ab0252", "35dbec0e9a3b564e247e9391", {"2026-03-05": "24:d273cec75fe4985d5", "2026-03-06": "24:a989aec1b7d29f0e5"}], "volumes": "volumes/65e75129cbd379b9a206ef03_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "2c36471813b1d6aa0335ddb4", "click": "ee1a958e6cf5e2abcb31f5cf"}, "warm_up": {"click": {"2026-03-01": 48}}}','{"matches": "48:448760906652824438869", "recall_curves": "4:28326086224434879727", "recall_metrics": "2:24947905130309920228", "recall_misses": "1:10256538511441920657", "recall_providers": "1:8819028567120220861"}',24,48,1,'2027-01-02 05:04:56.069202');
INSERT INTO "recall_units" VALUES('test','2026-03-06','funnel','retrieved','(all)','published',NULL,NULL,NULL,'ef065e3ecd64e802b79f461e','',1,'2026-03-06',NULL,'{"recall_funnel": "2:19414324462532541929"}',NULL,NULL,1,'2027-01-02 05:04:56.069202');
INSERT INTO "recall_units" VALUES('test','2026-03-06','dataset','retrieved','(all)','published',NULL,NULL,NULL,'1ba17124d1441bef2eb94873','',1,'2026-03-06',NULL,'{"recall_dataset": "48:416676065039299071005"}',NULL,NULL,1,'2027-01-02 05:04:56.069202');
INSERT INTO "recall_units" VALUES('test','2026-03-06','volume','retrieved','(all)','published',NULL,NULL,NULL,'06af45cebde5bbf829bbe414','',1,'2026-03-06',NULL,'{"recall_volumes": "2:15708028185225356384"}',NULL,NULL,1,'2027-01-02 05:04:56.069202');
INSERT INTO "recall_units" VALUES('test','2026-03-06','volume','click','(all)','published',NULL,NULL,NULL,'68d3f21fc2100cc517ce9804','',1,'2026-03-06',NULL,'{"recall_volumes": "1:10878445336799852570"}',NULL,NULL,1,'2027-01-02 05:04:56.069202');
INSERT INTO "recall_units" VALUES('test','2026-03-05','forward','retrieved','(all)','published',NULL,NULL,NULL,'c0467a5b946f11db69dc3cb5','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-06',NULL,'{"recall_metrics": "2:7535507678427837125", "recall_precision": "2:22350489828482733663"}',24,96,1,'2027-01-02 05:04:56.069202');
INSERT INTO "recall_units" VALUES('test','2026-03-07','backward','retrieved','(all)','published',NULL,NULL,NULL,'bd2e4bcd93c3f1e0dad1060b','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-07','{"matches": ["matches/f6c6549556a6a38f45a956ae", "ea1bc16973f18fc22991b405", "a40bc6a180efe4754ed26dcb", {}], "touches": ["touches/fdc0757d8271a6e6a5603684", "476bf3441b2220e4f8675340", {"2026-03-06": "24:a989aec1b7d29f0e5", "2026-03-07": "24:d0e847dca7eabfb90"}], "volumes": "volumes/19e0c0346b3af03011368e2b_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "a2924113cdd4a6abb160e45c", "click": "456823dab3e276846b763431"}, "warm_up": {"click": {"2026-03-01": 48}}}','{"matches": "48:460504868935464267790", "recall_curves": "4:25461029928928654330", "recall_metrics": "2:28744194672774964106", "recall_misses": "1:14117352776788906827", "recall_providers": "1:3351405554377504488"}',24,48,1,'2027-01-02 05:05:01.011167');
INSERT INTO "recall_units" VALUES('test','2026-03-07','funnel','retrieved','(all)','published',NULL,NULL,NULL,'e0fe30dd7fe63da753eda32d','',1,'2026-03-07',NULL,'{"recall_funnel": "2:27350043046313394659"}',NULL,NULL,1,'2027-01-02 05:05:01.011167');
INSERT INTO "recall_units" VALUES('test','2026-03-07','dataset','retrieved','(all)','published',NULL,NULL,NULL,'8129e4a031c3e74545d7f483','',1,'2026-03-07',NULL,'{"recall_dataset": "48:445293221677392295984"}',NULL,NULL,1,'2027-01-02 05:05:01.011167');
INSERT INTO "recall_units" VALUES('test','2026-03-07','volume','retrieved','(all)','published',NULL,NULL,NULL,'717150c713ef0fb81daec71c','',1,'2026-03-07',NULL,'{"recall_volumes": "2:24637579107498886739"}',NULL,NULL,1,'2027-01-02 05:05:01.011167');
INSERT INTO "recall_units" VALUES('test','2026-03-07','volume','click','(all)','published',NULL,NULL,NULL,'153a890e5d7e3a8ca1ddccaf','',1,'2026-03-07',NULL,'{"recall_volumes": "1:14105606398727661293"}',NULL,NULL,1,'2027-01-02 05:05:01.011167');
INSERT INTO "recall_units" VALUES('test','2026-03-06','forward','retrieved','(all)','published',NULL,NULL,NULL,'56608ab8a6fa7e64c1b4ce8d','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-07',NULL,'{"recall_metrics": "2:30437836459666022241", "recall_precision": "2:23715661611340285249"}',24,96,1,'2027-01-02 05:05:01.011167');
INSERT INTO "recall_units" VALUES('test','2026-03-08','backward','retrieved','(all)','published',NULL,NULL,NULL,'6fdb96362f7d7374830a1059','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-08','{"matches": ["matches/49f35540c2c690a39b79536c", "986c975e0f9e4303a85b0e45", "a29f140f62a69fae1435e688", {}], "touches": ["touches/300578feef2df6fed7b9f03d", "2369dd6c46f6643a018c377c", {"2026-03-07": "24:d0e847dca7eabfb90", "2026-03-08": "24:e1dfed666af5ded98"}], "volumes": "volumes/97d4c7e0864c93f1cddaba2f_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "527d23c1dba7af3d1d50f13c", "click": "a347f105d108830b4015ef75"}, "warm_up": {"click": {"2026-03-01": 48}}}','{"matches": "48:488149326248700466881", "recall_curves": "4:54281497320811316274", "recall_metrics": "2:18155051838686419047", "recall_misses": "1:18387083787428587937", "recall_providers": "1:6245538741720007187"}',24,48,1,'2027-01-02 05:05:06.091452');
INSERT INTO "recall_units" VALUES('test','2026-03-08','funnel','retrieved','(all)','published',NULL,NULL,NULL,'67a4edb7c5a4753e60f5e509','',1,'2026-03-08',NULL,'{"recall_funnel": "2:30187711102068961517"}',NULL,NULL,1,'2027-01-02 05:05:06.091452');
INSERT INTO "recall_units" VALUES('test','2026-03-08','dataset','retrieved','(all)','published',NULL,NULL,NULL,'b7ccbb6c04f659f8a842c553','',1,'2026-03-08',NULL,'{"recall_dataset": "48:425095578567379153341"}',NULL,NULL,1,'2027-01-02 05:05:06.091452');
INSERT INTO "recall_units" VALUES('test','2026-03-08','volume','retrieved','(all)','published',NULL,NULL,NULL,'85944f190b23355617e765c6','',1,'2026-03-08',NULL,'{"recall_volumes": "2:26532762086498987222"}',NULL,NULL,1,'2027-01-02 05:05:06.091452');
INSERT INTO "recall_units" VALUES('test','2026-03-08','volume','click','(all)','published',NULL,NULL,NULL,'657c734b43b97967b677fe37','',1,'2026-03-08',NULL,'{"recall_volumes": "1:17000039186173054653"}',NULL,NULL,1,'2027-01-02 05:05:06.091452');
INSERT INTO "recall_units" VALUES('test','2026-03-07','forward','retrieved','(all)','published',NULL,NULL,NULL,'064e17b2381b73af37bcce7c','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-08',NULL,'{"recall_metrics": "2:15180947892244032624", "recall_precision": "2:16504167232608668773"}',24,96,1,'2027-01-02 05:05:06.091452');
INSERT INTO "recall_units" VALUES('test','2026-03-09','backward','retrieved','(all)','published',NULL,NULL,NULL,'db7cad5d8ca2b188cc4294b6','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-09','{"matches": ["matches/018f96f840f853c8e0e1d668", "4d77300bd3226afbc350139a", "1dd5bc937858678798932916", {}], "touches": ["touches/122baa3e4c3ea79011f1438c", "c8ffb19e310f698df496b1fa", {"2026-03-08": "24:e1dfed666af5ded98", "2026-03-09": "24:c4c2898503c902663"}], "volumes": "volumes/a288f97954d93d84c115f46d_items", "signals": null, "providers": ["p"], "dimensions": [], "rank_cutoffs": [], "rules": "e8e82c6deb15eb0e3c11266d", "logs": {"retrieved": "e836ee1f1cac561756b86847", "click": "0ed8c4fa1ce22975eec99e13"}, "warm_up": {}}','{"matches": "48:495425651823292438946", "recall_curves": "4:32838285688948153936", "recall_metrics": "2:26660607051866390955", "recall_misses": "1:14607821563274306002", "recall_providers": "1:10805454390486339372"}',24,48,1,'2027-01-02 05:05:10.378390');
INSERT INTO "recall_units" VALUES('test','2026-03-09','funnel','retrieved','(all)','published',NULL,NULL,NULL,'e2de017ef03946e76d8a52e4','',1,'2026-03-09',NULL,'{"recall_funnel": "2:22023196617521792715"}',NULL,NULL,1,'2027-01-02 05:05:10.378390');
INSERT INTO "recall_units" VALUES('test','2026-03-09','dataset','retrieved','(all)','published',NULL,NULL,NULL,'1adc3f58807796e627b77435','',1,'2026-03-09',NULL,'{"recall_dataset": "48:463237107816650539624"}',NULL,NULL,1,'2027-01-02 05:05:10.378390');
INSERT INTO "recall_units" VALUES('test','2026-03-09','volume','retrieved','(all)','published',NULL,NULL,NULL,'26b047a9bc4203d40475def7','',1,'2026-03-09',NULL,'{"recall_volumes": "2:18033672382553188512"}',NULL,NULL,1,'2027-01-02 05:05:10.378390');
INSERT INTO "recall_units" VALUES('test','2026-03-09','volume','click','(all)','published',NULL,NULL,NULL,'fef92e089e0ba0600c43840f','',1,'2026-03-09',NULL,'{"recall_volumes": "1:3317851194264535225"}',NULL,NULL,1,'2027-01-02 05:05:10.378390');
INSERT INTO "recall_units" VALUES('test','2026-03-08','forward','retrieved','(all)','published',NULL,NULL,NULL,'d01c7483c74b072eb70e7309','e1df87a0a2937387190cf85c:d7c0aaa88e9cc1208e96dd04:d413757e2fbcdbc27e29c72f',1,'2026-03-09',NULL,'{"recall_metrics": "2:7263941829091701501", "recall_precision": "2:22696159530545555800"}',24,96,1,'2027-01-02 05:05:10.378390');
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
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-02','click','(all)',48,48,24,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-03','click','(all)',48,48,24,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-04','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-04','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-04','click','(all)',48,48,24,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-05','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-05','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-05','click','(all)',48,48,24,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-06','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-06','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-06','click','(all)',48,48,24,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-07','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-07','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-07','click','(all)',48,48,24,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-08','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-08','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-08','click','(all)',48,48,24,NULL,2,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-09','retrieved','(all)',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-09','retrieved','p',24,24,24,NULL,1,NULL);
INSERT INTO "recall_volumes" VALUES('test','2026-03-09','click','(all)',48,48,24,NULL,2,NULL);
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
